import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from bot.cli import app


def options(words):
    return CliRunner().invoke(app, ["options", *words.split()], catch_exceptions=False)


def test_json_has_a_verdict_on_every_option():
    run = options(
        "--status engaged --moved 1 --ma 10 --posture standing --weapon melee --list plambeck --json"
    )
    printed = json.loads(run.stdout)
    assert (printed["list"], len(printed["options"])) == ("plambeck", 20)
    assert "".join(each["letter"] for each in printed["options"] if each["open"]) == "ijknopqr"
    assert (
        printed["options"][0].items()
        >= {"letter": "a", "name": "Move", "reason": "Not for an engaged figure."}.items()
    )


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ("", "Stand up (t)"),
        ("--list legacy", "not checked against the book"),
        ("dodge", "In the Labyrinth p. 117"),
        ("get up", "Stand up (t)"),
        ("attack --moved 3", "Yes, as Charge attack (b)"),
        ("--moved 3 --why", "Moved too far"),
        ("disengage", "Break from HTH (h)"),
    ],
)
def test_answers_come_without_markdown(words, shown):
    run = options(words)
    assert (run.exit_code, shown in run.stdout) == (0, True)
    assert not {"*", "#"} & set(run.stdout)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--status engaged --moved 3 --json", "just-engaged"),
        ("xyzzy --moved -1", "negative"),
        ("--ma 61", "0 to 60"),
        ("--list classic", "plambeck or legacy"),
    ],
)
def test_a_refusal_goes_to_standard_error_with_status_2(words, cause):
    run = options(words)
    assert (run.exit_code, run.stdout, cause in run.stderr) == (2, "", True)


def test_it_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "bot", "options", "dodge"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert not {line.split()[-1] for line in imports.splitlines()} & {"discord", "sqlalchemy", "numpy"}
