import json
from pathlib import Path

import pytest

from dominoes_tui.cli.replay import report
from dominoes_tui.engine import Played
from dominoes_tui.records import load_record

CASES = Path(__file__).parents[1] / "cases"
EXPECTED = json.loads((CASES / "expected.json").read_text())
LATER = json.loads((CASES / "more-rules" / "expected.json").read_text())
TABLES = json.loads((CASES / "table-rules" / "expected.json").read_text())


@pytest.mark.parametrize("name", EXPECTED)
def test_a_published_example_gives_its_counts_and_scores(name):
    record = load_record(CASES / name)
    events = [event for step in record.replay() for event in step.events]
    assert [e.count for e in events if isinstance(e, Played)] == EXPECTED[name]["counts"]
    assert list(record.match().scores) == EXPECTED[name]["scores"]


@pytest.mark.parametrize("name", LATER)
def test_the_example_of_a_later_rule_gives_its_scores_and_legal_moves(name):
    got, expected = report(load_record(CASES / "more-rules" / name)), LATER[name]
    assert (list(got["scores"]), sorted(got["legal"])) == (expected["scores"], expected["legal"])
    assert (got["turn"], got["winner"]) == (expected["turn"], expected["winner"])


@pytest.mark.parametrize("name", TABLES)
def test_the_example_from_a_caribbean_table_gives_its_scores(name):
    assert list(load_record(CASES / "table-rules" / name).match().scores) == TABLES[name]["scores"]
