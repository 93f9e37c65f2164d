import json
import re

import pytest

from dominoes_tui.cli import main
from dominoes_tui.records import dump_record
from tests.positions import recorded

pytestmark = pytest.mark.usefixtures("rough_luck")
PLAY = "5-4, pass, 5-1 left, 1-0 left, 4-4 right"


@pytest.fixture
def review(tmp_path, capsys):
    def run(*options, play=PLAY, **more):
        record = recorded("block", "5-4 4-4 5-1", "1-0 2-1 3-3", play=play, **more)
        (tmp_path / "match.json").write_bytes(dump_record(record))
        assert main(["review", str(tmp_path / "match.json"), *options]) == 0
        return capsys.readouterr().out

    return run


def test_the_text_grades_each_decision_and_ends_with_a_line_of_luck_and_skill_each(review):
    text = review()
    assert text.startswith("Hand 1. Ann went out and scores 9.\n")
    assert "Better: 4-4 on the 4. Bo has passed" in text
    assert "Cost in points" not in text
    line = r"^(\w+)'s choices cost \d+ \(accuracy \d+%\). The luck of the tiles was ([-+]\d+)\.$"
    (ann, luck), (bo, other) = re.findall(line, text, re.MULTILINE)
    assert (ann, bo, int(luck)) == ("Ann", "Bo", -int(other))


def test_json_is_one_line_with_the_same_figures(review):
    [line] = review("--json").splitlines()
    report = json.loads(line)
    [hand] = report["hands"]
    slip = hand["decisions"][1]
    assert (slip["move"], slip["best"]) == ("5-1 left", "4-4 right")
    assert (slip["why"], [each["what"] for each in slip["facts"]]) == ([], ["sticks"])
    assert slip["lost"] == pytest.approx(slip["options"][0]["win"] - slip["win"], abs=0.002)
    assert report["luck"] == hand["luck"] == [hand["luck"][0], -hand["luck"][0]]
    assert [skill["decisions"] for skill in report["skill"]] == [2, 1]


@pytest.mark.usefixtures("little_effort")
def test_the_computers_decisions_are_listed_on_request(review):
    assert "Ann chose" not in review(bots=[0])
    assert "Ann chose" in review("--all", bots=[0])


def test_with_no_finished_hand_it_says_so_and_shows_no_tile(review):
    assert review(play="5-4") == "No hand is finished yet, so there is nothing to review.\n"
    assert json.loads(review("--json", play="5-4"))["hands"] == []
