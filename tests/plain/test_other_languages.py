"""The typed game understands the language that it speaks, and English always."""

import pytest

from dominoes_tui.catalogues import use_language
from dominoes_tui.engine import parse_move
from dominoes_tui.language import english
from dominoes_tui.plain.words.commands import COMMANDS
from dominoes_tui.plain.words.vocabulary import MOVE_WORDS, SMALL_WORDS
from dominoes_tui.records.settings import load_settings
from tests.languages import install
from tests.plain.talk import moves_saved, resumed, saved, typing
from tests.plain.test_reading import DOUBLE_AND_TIP, FIVE_AND_TWO, read
from tests.plain.test_table import ALONE

SAID = {
    ("this language", "English"): "Español",
    ("game", "Block"): "Sin robar",
    ("game", "Latin"): "Dominó latino",
    ("level", "master"): "campeón",
    "Tiles dealt": "Fichas por cabeza",
    "Capicú": "Capicúa",
    "Open racks": "A la vista",
    "Your move": "Te toca",
    "double {word}": "doble {word}",
    COMMANDS["hint"].help: "Pista: la mejor jugada.",
}
TYPED = {
    "blank, blanks, zero": "blanca, blancas, cero",
    "two, twos": "dos, doses",
    "five, fives": "cinco, cincos",
    "six, sixes": "seis, seises",
    MOVE_WORDS["double"]: "doble",
    "draw, d": "robar, robo",
    "pass, p, knock": "paso, no llevo",
    "left, l": "izquierda",
    "right, r": "derecha",
    "on, onto, at": "en, por, al",
    "spinner, sniff": "cruceta",
    "tip": "brazo",
    "call, calling, c": "canto",
    MOVE_WORDS[""]: "el, la, de, del, punta, pongo",
    "and, &": "y, e",
    "settings": "ajustes",
    "language": "idioma",
    SMALL_WORDS: "mis",
    "all": "todo",
    "weight, by weight": "peso, por peso",
    "yes, y, on, true, 1": "sí",
    COMMANDS["rack"].typed: "fichas",
    "hint, h": "pista",
    "help, ?": "ayuda",
    "sort": "ordenar",
    "review": "revisión",
}


@pytest.fixture(autouse=True)
def spanish(tmp_path, monkeypatch):
    install(tmp_path, monkeypatch, "es", SAID, TYPED)
    monkeypatch.setenv("LANGUAGE", "es")
    with english():
        use_language("es")
        yield


@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("cinco dos en el 5", "5-2 left"),
        ("Pongo el dos cinco al dos.", "5-2 right"),
        ("52 por la punta izquierda", "5-2 left"),
        ("52 a la derecha, canto 10", "5-2 right call 10"),
        ("doble cinco", "5-5 left"),
        ("el cinco doble", "5-5 left"),
        ("doble seis", "6-6 left"),
        ("ROBAR", "draw"),
        ("¡Paso!", "pass"),
        ("no llevo", "pass"),
        ("five two on the five", "5-2 left"),
        ("draw", "draw"),
    ],
)
def test_a_move_is_read_in_either_language(line, move):
    assert read(line, FIVE_AND_TWO) == [move]


def test_the_words_of_an_end_may_come_in_another_order():
    assert read("en el brazo de la cruceta", DOUBLE_AND_TIP, parse_move("5-2")) == ["5-2 up"]


@pytest.mark.parametrize(
    ("line", "in_english"),
    [
        ("fichas", "rack"),
        ("mis fichas", "my tiles"),
        ("fichas cinco", "rack 5"),
        ("Revisión", "review"),
        ("revision", "review"),
        ("revisio\N{COMBINING ACUTE ACCENT}n", "review"),
        ("ordenar por peso", "sort weight"),
        ("¿Ayuda? todo", "help all"),
    ],
)
def test_a_command_does_what_the_english_one_does_with_or_without_accents(home, line, in_english):
    _, answer, same, _ = resumed(home, ALONE, line, in_english)
    assert answer == same and "not understood" not in answer


def test_the_game_teaches_the_words_of_its_language(home):
    lines = ("ayuda", "ayuda pista", "pistta", "speech", "fichas")
    _, listed, explained, guessed, _, rack, _ = resumed(home, ALONE, *lines)
    assert " pista," in listed and " hint," not in listed
    assert explained == "Pista: la mejor jugada.\nTe toca> "
    assert "Did you mean pista?" in guessed
    assert "cinco dos" in rack


def test_the_record_stays_english(home):
    resumed(home, ALONE, "cinco dos", "derecha")
    assert moves_saved(home)[2] == "5-2 right"


@pytest.mark.parametrize(
    "answers",
    [
        "Dominó latino|Ana y Campeón|50|fichas por cabeza 6|capicúa 25|a la vista sí",
        "domino latino|Ana, Bo:campeon|50|Fichas por cabeza=6|capicua 25|a la vista si",
        "latin|Ana and master|50|tiles dealt 6|capicu 25|open_racks yes",
    ],
)
def test_setup_takes_games_levels_and_rules_in_either_language(home, answers, little_effort):
    typing([], *answers.split("|"), "")
    record = saved(home)
    rules = record.rules
    assert (rules.teams, rules.hand_size, rules.capicu, rules.open_racks) == (True, 6, 25, True)
    assert [player.bot for player in record.players[:2]] == [None, "master"]


def test_the_language_is_changed_at_once_and_remembered(home):
    lines = ("ajustes idioma english", "settings language klingon", "settings language Español")
    _, changed, unchanged, back, _ = resumed(home, ALONE, *lines)
    told = "Language: English. Type settings language, then auto, English or Español.\nYour move> "
    assert changed == unchanged == told
    assert back.endswith("Te toca> ") and load_settings().language == "es"
