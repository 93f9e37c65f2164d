"""Random lines at every prompt of the typed game. MONKEY_RUNS=100 makes it look for longer."""

import os
import re

from dominoes_tui.plain.console import CLEAR
from tests.languages import speak_in_disguise

from .every_prompt import english_in, places_that_ask, visit_every_prompt


def test_no_line_at_any_prompt_ends_the_game_by_surprise_or_brings_out_unmarked_english(
    tmp_path, monkeypatch, little_effort
):
    speak_in_disguise(tmp_path, monkeypatch)
    not_reached = places_that_ask()
    for visit in visit_every_prompt(tmp_path, monkeypatch, int(os.environ.get("MONKEY_RUNS", "1"))):
        story = f"{visit.errors}{visit.typed}"
        assert ", line " not in visit.errors, story
        assert visit.status == 0 or not visit.could_save, story
        typed = {*re.findall("[A-Za-z]+", " ".join(visit.typed))}
        lines = "".join([*visit.heard, visit.errors]).replace(CLEAR, "").splitlines()
        assert [line for line in lines if english_in(line) - typed] == []
        not_reached -= visit.asked_from
    assert not_reached == set()
