"""Helpers that tests in more than one folder use."""

import subprocess
from pathlib import Path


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
