"""Files written by release 1.0. Every later release must open them, so they never change."""

import json
import shutil
from pathlib import Path

import pytest

from dominoes_tui.engine import Level
from dominoes_tui.records import dump_record, load_record
from dominoes_tui.records.settings import RuleSet, SeatChoice, Settings, load_settings

FOLDER = Path(__file__).parents[1] / "fixtures" / "format-1"
EXPECTED = json.loads((FOLDER / "expected.json").read_bytes())


@pytest.mark.parametrize("name", EXPECTED)
def test_a_format_1_record_gives_the_result_it_always_did(name):
    record = load_record(FOLDER / name)
    match = record.match()
    assert EXPECTED[name] == {
        "names": [player.name for player in record.players],
        "bots": [player.bot for player in record.players],
        "assisted": record.assisted,
        "hands": len(record.hands),
        "scores": list(match.scores),
        "turn": match.turn,
        "winner": match.winner,
    }
    assert json.loads(dump_record(record)) == json.loads((FOLDER / name).read_bytes())


def test_format_1_settings_keep_their_meaning(home):
    home.mkdir()
    shutil.copy(FOLDER / "settings.json", home)
    assert load_settings() == Settings(
        theme="light",
        digits=True,
        ascii=True,
        animation="off",
        pace="slow",
        preview=False,
        tracker=False,
        hints=False,
        review=False,
        game="sniff",
        seats=(SeatChoice("Zoë"), SeatChoice("Bo", Level.EXPERT)),
        houses={"sniff": {"target": 250, "claim": True}},
        rule_sets={"Gran": RuleSet("draw", {"reserve": 2, "next_lead": "winner"})},
    )
