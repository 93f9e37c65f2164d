"""Each catalogue is whole and true to the source. `python tools/translations.py` mends most."""

import ast
import shutil
import subprocess

import pytest
from babel.messages import Catalog, pofile

from dominoes_tui import catalogues
from dominoes_tui.language import english, folded, spellings
from dominoes_tui.plain.words.commands import COMMANDS, command_named, command_word
from dominoes_tui.plain.words.vocabulary import MOVE_WORDS
from tests.languages import source_messages
from tools import translations


def test_every_catalogue_is_up_to_date_whole_and_compiled():
    faults = {
        code: [*translations.faults(code, source_messages())] for code in translations.codes()
    }
    assert faults == {code: [] for code in catalogues.languages()[1:]}


def test_babel_finds_just_the_messages_that_the_code_has():
    """It misses a call inside an f-string, and takes any string among the arguments for one."""
    places = {"tr": 0, "trn": 0, "marked": 0, "typeable": 0, "trc": 1, "pgettext": 1}
    written = set()
    for path in translations.PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and node.args:
                name = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
                message = node.args[places[name]] if name in places else None
                assert not isinstance(message, ast.JoinedStr), f"{path}:{node.lineno}"
                if isinstance(message, ast.Constant):
                    written.add(message.value)
    found = {each.id[0] if each.pluralizable else each.id for each in source_messages()}
    assert written ^ found <= {""}


def test_no_message_is_both_counted_and_not():
    """A catalogue holds only one of the two."""
    counted = {each.id[0] for each in source_messages() if each.pluralizable}
    for path in translations.PACKAGE.rglob("*.py"):
        text = path.read_text("utf-8")
        assert not [one for one in counted if f'tr("{one}"' in text or f'marked("{one}"' in text]


@pytest.mark.parametrize("code", catalogues.languages())
def test_no_typed_word_has_two_meanings(code):
    with english():
        catalogues.use_language(code)
        of_moves = [word for words in MOVE_WORDS.values() for word in set(spellings(words))]
        assert [word for word in of_moves if of_moves.count(word) > 1] == []
        for name, command in COMMANDS.items():
            assert command_named(name, COMMANDS) == command_named(command_word(name), COMMANDS)
            assert " " not in folded(command_word(name))
            # A line that begins with a command is never read as a move.
            taken = {*spellings(command.typed)} & {*of_moves} - {*spellings(MOVE_WORDS[""])}
            assert not taken, name


def source(*more):
    messages = Catalog()
    for message in ("{name} wins", ("{n} tile", "{n} tiles"), *more):
        messages.add(message)
    return messages


def translate(wins="Gana {name}", tiles=("una ficha", "{n} fichas"), flags=()):
    catalogue = translations.read("es")
    catalogue["{name} wins"].string, catalogue["{n} tile"].string = wins, tiles
    catalogue["{name} wins"].flags.update(flags)
    with translations.source_path("es").open("wb") as file:
        pofile.write_po(file, catalogue)


@pytest.fixture
def sound_catalogue(tmp_path, monkeypatch):
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    translations.update("es", source())
    translate()
    translations.update("es", source())
    assert [*translations.faults("es", source())] == []


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"wins": "Ha ganado {name}"}, "not compiled"),
        ({"wins": ""}, "not translated"),
        ({"tiles": ("una ficha", "")}, "not translated"),
        ({"flags": ["fuzzy"]}, "fuzzy"),
        ({"wins": "Gana"}, "its placeholders differ"),
        ({"wins": "Gana {nombre}"}, "its placeholders differ"),
        ({"wins": "Gana {name:d}"}, "its placeholders differ"),
        ({"tiles": ("una ficha", "fichas")}, "its placeholders differ"),
        ({"wins": "Gana {name"}, "a stray brace"),
    ],
)
def test_a_fault_in_a_translation_is_found(sound_catalogue, change, fault):
    translate(**change)
    assert next(translations.faults("es", source())).startswith(fault)


def test_a_change_in_the_source_is_found_and_merged(sound_catalogue):
    assert [*translations.faults("es", source("Draw"))] == ["missing: 'Draw'"]
    translations.update("es", source("Draw"))
    assert [*translations.faults("es", source("Draw"))] == ["not translated: 'Draw'"]
    assert "no longer in the source: 'Draw'" in translations.faults("es", source())


def test_a_form_that_also_covers_21_must_have_its_number(tmp_path, monkeypatch):
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    translations.update("ru", source())
    catalogue = translations.read("ru")
    tiles = catalogue["{n} tile"]
    tiles.string = "одна", "{n} две", "{n} пять"
    assert translations._fault(tiles, catalogue) == "its placeholders differ"
    tiles.string = "{n} одна", "{n} две", "{n} пять"
    assert translations._fault(tiles, catalogue) is None


def test_a_language_is_started_by_its_code_as_people_write_it(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    monkeypatch.setattr(translations, "template", source)
    assert (translations.main(["pt-BR"]), translations.main(["Klingon"])) == (1, 2)
    assert translations.codes() == ["pt_BR"] and "such as fr" in capsys.readouterr().err


@pytest.mark.skipif(not shutil.which("msgfmt"), reason="needs GNU gettext")
@pytest.mark.parametrize("code", translations.codes())
def test_gettext_accepts_the_catalogue(code, tmp_path):
    command = ["msgfmt", "-c", "-o", tmp_path / "out.mo", translations.source_path(code)]
    assert subprocess.run(command, capture_output=True, text=True).stderr == ""
