"""The command line: arguments in, exit codes out."""


def main() -> int:
    try:
        from spot_ai.cli.root import run

        return run()
    except KeyboardInterrupt:
        return 130
