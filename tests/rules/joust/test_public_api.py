import re
import subprocess
import sys
from pathlib import Path

import pytest

import rules.joust

ROOT = Path(__file__).parents[3]
DOC = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```python\n(.*?)```", DOC, re.DOTALL)
PRINTS = [r"(red|blue|nobody) wins, by \w+\n", r"red cannot play 'right:a3' .*\(the aim is on A1\).*\n"]


@pytest.mark.parametrize(
    ("code", "prints"), list(zip(EXAMPLES, PRINTS, strict=True)), ids=["match", "by hand"]
)
def test_the_examples_in_the_docs_run(code, prints, capsys):
    exec(code, {})
    assert re.fullmatch(prints, capsys.readouterr().out)


def test_the_docs_list_the_public_names_and_no_others():
    section = DOC.split("## Names")[1].split("\n## ")[0]
    first_cells = " ".join(re.findall(r"^\| (`.*?) \|", section, re.MULTILINE))
    assert sorted(re.findall(r"`(\w+)", first_cells)) == sorted(rules.joust.__all__)


def test_importing_the_rules_and_the_arena_leaves_numpy_alone():
    code = "import sys, rules.joust, bot.cli.arena; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).strip() == "False"
