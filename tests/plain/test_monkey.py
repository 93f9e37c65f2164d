"""Random lines at every prompt of the typed game. MONKEY_RUNS=100 makes it look for longer."""

import os

from .every_prompt import places_that_ask, visit_every_prompt


def test_no_line_at_any_prompt_ends_the_game_by_surprise(tmp_path, monkeypatch, little_effort):
    not_reached = places_that_ask()
    for visit in visit_every_prompt(tmp_path, monkeypatch, int(os.environ.get("MONKEY_RUNS", "1"))):
        assert "unexpected" not in visit.errors, f"{visit.errors}{visit.typed}"
        assert visit.status == 0 or not visit.could_save, f"{visit.errors}{visit.typed}"
        not_reached -= visit.asked_from
    assert not_reached == set()
