"""What the typed game says can be spoken, and translated."""

import re

from dominoes_tui.engine import Tile
from dominoes_tui.language import Sign, in_voice, said, tr
from dominoes_tui.plain.words.speech import Speech
from tests.languages import speak_in_disguise
from tests.plain.every_prompt import english_in, hear_everything
from tests.plain.talk import resumed
from tests.positions import recorded


def test_signs_and_tiles_become_words_but_a_name_stays_as_it_is():
    with in_voice(Speech(tile_words=lambda: True)):
        told = tr("{name} & 1-0: {tile}, {n:+.1f} = +{n}", name="A & 1-0", tile=Tile(5, 5), n=2)
        assert told == "A & 1-0 and one blank: double five, plus 2.0 equals plus 2"
        assert (said(-8), said(Sign.MINUS), said("-8")) == ("minus 8", "minus", "-8")
    assert (said(-8), said(Sign.MINUS), said(Tile(5, 5))) == ("-8", "-", "5-5")


def test_an_exported_sheet_is_for_the_eye(home):
    record = recorded("all-fives", "5-3 5-2", "3-2 6-6", play="5-3,3-2 right,5-2 right")
    resumed(home, record, "speech", "export")
    [sheet] = (home / "sheets").iterdir()
    assert not re.search(r"\b(plus|equals|double six|five two)\b", sheet.read_text("utf-8"))


def test_nothing_that_is_said_has_a_sign_a_tile_in_figures_or_unmarked_english(
    home, tmp_path, monkeypatch, little_effort
):
    speak_in_disguise(tmp_path, monkeypatch)
    home.mkdir()
    (home / "settings.json").write_text('{"tile_words": true}')
    lines = {line for heard in hear_everything(home) for line in heard.splitlines()}
    unspoken = r"[&=…·\xa0\u2190-\u28ff]|(?<!\S)[+-](?![\w-]*[^\W\d])|(?<![\w-])\d-\d(?![\w-])"
    assert [line for line in lines if re.search(unspoken, line)] == []
    assert [line for line in lines if english_in(line)] == []
