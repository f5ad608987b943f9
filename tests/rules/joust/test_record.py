import json
from pathlib import Path

import pytest

from rules.joust import BadRecord, Record
from rules.joust.record import line

EXAMPLES = json.loads(Path(__file__).with_name("examples.json").read_text(encoding="utf-8"))
PLACED = {"red": "A1", "blue": "D5"}
BLUE = "up:C4 canter lean:left"


def written(*steps, **keys):
    return json.dumps({"format": 1, "ruleset": "standard-1", "tilts": 1, "steps": steps, **keys})


def lines(text):
    return [json.loads(json.dumps(line(taken))) for taken in Record.loads(text).replay()]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example["last_step_shows"])
def test_the_worked_records(example):
    assert lines(json.dumps(example["record"])) == example["lines"]


def test_a_record_survives_being_written_and_read():
    record = Record.loads(json.dumps(EXAMPLES[0]["record"]))
    assert Record.loads(record.dumps()) == record


def test_a_record_may_have_no_steps():
    assert lines(written()) == []


def test_readers_ignore_letter_case_extra_spaces_and_unknown_keys():
    tidy = written(PLACED, {"red": "right:A2 spur rise", "blue": BLUE})
    untidy = written(
        {"red": " a1 ", "blue": "d5", "at": 3}, {"red": "RIGHT : a2   Spur rise ", "blue": BLUE}, place="York"
    )
    assert lines(untidy) == lines(tidy)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "cut short"),
        (written(PLACED)[:-4], "cut short"),
        ("joust", "not valid JSON"),
        ("[" * 100_000, "nested too deeply"),
        ("9" * 5000, "too long"),
        ("[]", "one JSON object"),
        ("{}", '"format" is missing'),
        (written(format=2), '"format" is 2'),
        (written(format=True), '"format" is true'),
        (written(ruleset="standard-2"), '"ruleset" is "standard-2"'),
        (written(tilts=2), '"tilts" is 2, and must be 1 or 3 or 5'),
        (written(tilts="3"), '"tilts" is "3"'),
        (written(tilts=[3]), '"tilts" is'),
        (written(steps={}), '"steps" must be a list'),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_record_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadRecord, match=cause):
        Record.loads(text)


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        (["A1"], "step 1: a step is an object"),
        ([{"red": "A1"}], "step 1: blue owes a choice"),
        ([{"red": "A1", "blue": None}], "step 1: blue owes a choice"),
        ([{"red": 1, "blue": "A1"}], "step 1: red's choice must be text"),
        ([{"red": "A3", "blue": "A1"}], "step 1: red cannot place the aim on 'A3'"),
        ([PLACED, PLACED], "step 2: red owes an Aim, a Horse and a Knight card"),
        ([PLACED, {"red": "right:A3 spur rise", "blue": BLUE}], "step 2: .*the aim is on A1"),
        ([PLACED, {"red": "right:A2 gallop rise", "blue": BLUE}], "step 2: .*'gallop' as the Horse card"),
        ([PLACED, {"red": "right:A2 spur lean", "blue": BLUE}], "step 2: .*'lean' as the Knight card"),
    ],
)
def test_an_illegal_step_is_refused_with_its_number_and_cause(steps, cause):
    with pytest.raises(BadRecord, match=cause):
        lines(written(*steps))


def test_a_step_after_the_result_is_illegal():
    record = next(example["record"] for example in EXAMPLES if example["lines"][-1]["result"])
    with pytest.raises(BadRecord, match=f"step {len(record['steps']) + 1}: the match is already over"):
        lines(written(*record["steps"], PLACED, tilts=record["tilts"]))


def test_null_counts_as_absent_for_the_knight_who_does_not_pick():
    example = next(each for each in EXAMPLES if any(len(step) == 1 for step in each["record"]["steps"]))
    steps = [{"red": None, "blue": None, **step} for step in example["record"]["steps"]]
    assert lines(written(*steps, tilts=example["record"]["tilts"])) == example["lines"]
