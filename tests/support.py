"""Helpers that tests in more than one folder use."""

import io
import json
import subprocess
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

from spot_ai.cli import root


def write(name, text):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode("utf-8"))
    return path


def git(folder, *arguments):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    return subprocess.run(["git", *identity, *arguments], cwd=folder, check=True, capture_output=True, text=True).stdout


def make_repository(folder):
    write(folder / ".gitignore", ".ai/\n")
    git(folder, "init", "--quiet")
    git(folder, "add", ".gitignore")
    git(folder, "commit", "--quiet", "-m", "Start")
    return folder


def run(*arguments):
    """The command line in this process: its exit code, standard output and standard error."""
    output, errors = io.StringIO(), io.StringIO()
    with redirect_stdout(output), redirect_stderr(errors):
        status = root.run([str(argument) for argument in arguments])
    return status, output.getvalue(), errors.getvalue()


def checked(*arguments):
    """The first document in the JSON of `check`."""
    status, output, errors = run("check", *arguments, "--format", "json", "--fail-on", "never")
    assert status == 0, errors
    return json.loads(output)["documents"][0]


def findings_of(document, entry):
    return [finding for finding in document["findings"] if finding["entry"] == entry]


def filler(words):
    """Plain prose of about that many words, in paragraphs of 50."""
    pair = (
        "The crew hauled {0} crates from the pier to the shed while the clerk counted them against the list that came "
        "with the boat on Monday morning. Rain kept the other {0} boats in port until the wind dropped late in the "
        "afternoon and the pilot came back from town."
    )
    return "".join(pair.format(number + 2) + "\n\n" for number in range(words // 50))
