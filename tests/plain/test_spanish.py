"""The typed game with the real Spanish catalogue."""

import re
import unicodedata
from collections import Counter

import pytest

from dominoes_tui.catalogues import use_language
from dominoes_tui.language import TYPED, english, folded, spellings, tr, trc
from dominoes_tui.plain.console import CLEAR
from dominoes_tui.plain.words.commands import COMMANDS, command_word
from dominoes_tui.plain.words.vocabulary import MOVE_WORDS
from dominoes_tui.words.grammar import either, listed, named_figure
from tests.plain.every_prompt import english_in, places_that_ask, visit_every_prompt
from tests.plain.talk import moves_saved, resumed, saved, typing
from tests.plain.test_reading import DOUBLE_AND_TIP, FIVE_AND_TWO, read
from tests.positions import recorded
from tools import translations

LEADING = recorded("block", "6-6 5-4 1-0", "6-1 2-2 6-0")


@pytest.fixture(autouse=True)
def spanish(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "es")
    with english():
        use_language("es")
        yield


@pytest.mark.parametrize(
    ("line", "view", "move"),
    [
        ("cinco dos en el 5", FIVE_AND_TWO, "5-2 left"),
        ("Pongo el dos y cinco por el dos.", FIVE_AND_TWO, "5-2 right"),
        ("52 a la derecha, cantando 10", FIVE_AND_TWO, "5-2 right call 10"),
        ("52 en el 5 anota 10", FIVE_AND_TWO, "5-2 left"),
        ("cinco blanco", FIVE_AND_TWO, "5-0 left"),
        ("doble seis", FIVE_AND_TWO, "6-6 left"),
        ("52 en el brazo de la cruceta", DOUBLE_AND_TIP, "5-2 up"),
        ("robar", FIVE_AND_TWO, "draw"),
        ("robo una ficha", FIVE_AND_TWO, "draw"),
        ("¡Paso!", FIVE_AND_TWO, "pass"),
        ("no llevo", FIVE_AND_TWO, "pass"),
    ],
)
def test_a_move_is_understood_as_it_is_said_at_the_table(line, view, move):
    assert read(line, view) == [move]


def test_salir_leads_with_a_tile_and_quits_without_one(home):
    heard = resumed(home, LEADING, "ver", "salir con el doble seis", "salir", "ayuda")
    assert moves_saved(home) == ["6-6"]
    assert "La partida está guardada" in heard[3]


def test_a_lack_is_told_with_ni(home):
    stuck = recorded("draw", "5-4 1-0", "3-1 2-2", play="5-4")
    assert "No llevas 4 ni 5" in "".join(resumed(home, stuck, "ver"))


@pytest.mark.parametrize("spelt", [str, folded])
def test_setup_is_answered_with_or_without_accents(home, spelt):
    answers = "Puertorriqueño|Ana y Leo|sí|50|capicúa 25|a la vista sí|chuchaso 5|llabe 5|"
    heard = typing([], *map(spelt, answers.split("|")))
    rules = saved(home).rules
    assert (rules.teams, rules.target, rules.capicu, rules.open_racks) == (True, 50, 25, True)
    assert "parecidas son Chuchazo," in heard[7] and "parecidas son Llave," in heard[8]


def test_no_word_has_two_meanings():
    commands = [command.typed for command in COMMANDS.values()]
    for kind, shared in (commands, {"hand", "mano"}), (MOVE_WORDS.values(), set()):
        uses = Counter(word for words in kind for word in {*spellings(words)})
        assert {word for word, count in uses.items() if count > 1} == shared


def test_the_help_names_each_command_by_the_word_that_is_typed():
    for name in COMMANDS:
        assert tr(COMMANDS[name].help).lower().startswith(f"{command_word(name)}:")


def words_of(texts):
    return {*re.findall("[a-z]+", re.sub(r"\{.*?\}", "", folded(" ".join(texts))))}


def test_no_english_is_left_at_any_prompt(tmp_path, monkeypatch, little_effort):
    """English is a word of the messages that no translation has."""
    messages = [m for m in translations.read("es") if m.id and m.context != TYPED]
    source, translated = (
        words_of(" ".join(text) if isinstance(text, tuple) else text for text in texts)
        for texts in zip(*((m.id, m.string) for m in messages), strict=True)
    )
    # These are in the Spanish only as rule keys and the moves of a record.
    only_english = source - translated | {"draw", "pass", "left", "right", "hand", "score", "all"}
    not_reached = places_that_ask()
    for visit in visit_every_prompt(tmp_path, monkeypatch, lines=8):
        heard = "".join([*visit.heard, visit.errors]).replace(CLEAR, "")
        heard = heard.replace("For English, type English.", "")
        bare = unicodedata.normalize("NFKD", heard).encode("ascii", "ignore").decode()
        left = words_of(english_in(bare))
        assert left & only_english - words_of(visit.typed) == set(), heard
        not_reached -= visit.asked_from
    assert not_reached == set()


def test_and_and_or_change_before_their_own_sound():
    assert (listed(["Leo", "Íñigo"]), listed(["Ivo", "Leo"])) == ("Leo e Íñigo", "Ivo y Leo")
    assert (either([7, 8]), either([8, 9])) == ("7 u 8", "8 o 9")


def test_a_score_does_not_run_into_a_name_that_ends_in_a_number():
    assert (named_figure("Persona 1", 15), named_figure("Ana", 15)) == ("Persona 1: 15", "Ana 15")


@pytest.mark.parametrize(
    ("line", "same"),
    [
        ("mula de seis", "66"),
        ("tira el 66", "66"),
        ("voy con el seis seis", "66"),
        ("juego 66", "66"),
        ("¿Qué tengo?", "fichas"),
        ("cómo vamos", "marcador"),
        ("ver marcador", "marcador"),
        ("salida", "lead"),
    ],
)
def test_small_words_are_passed_over_at_the_table(home, line, same):
    answer = resumed(home, LEADING, "ver", same)[2]
    assert resumed(home, LEADING, "ver", line)[2] == answer and "no se entiende" not in answer


def test_an_end_may_be_called_a_head():
    assert read("5-2 por la cabeza del 2", FIVE_AND_TWO) == ["5-2 right"]


def test_in_a_puzzle_juego_and_a_tile_is_a_move(little_effort):
    tile = re.findall(r"\d-\d", typing(["puzzles", "--theme", "score"], "jugadas")[1])[0]
    answer = typing(["puzzles", "--theme", "score"], f"juego {tile}")[1]
    assert answer.startswith((trc("an answer", "Right."), tr("Not the best."), tile))


@pytest.mark.parametrize(
    ("answers", "names", "target"),
    [
        (["dominó cubano", "Ana, Luis, Pepe y Eva", "a 200"], "Ana Luis Pepe Eva", 200),
        (["jugar al cubano", "yo y la máquina", "150 puntos"], "Persona 1 Ada Max Kit", 150),
    ],
)
def test_setup_takes_answers_as_people_give_them(home, answers, names, target):
    typing([], *answers, "")
    record = saved(home)
    assert " ".join(player.name for player in record.players) == names
    assert (record.rules.set, record.rules.target) == (9, target)
