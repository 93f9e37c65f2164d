"""Which language is spoken, and what never changes with it."""

import argparse
import inspect
import io
import json
import re
from contextlib import suppress
from types import SimpleNamespace

import pytest

from dominoes_tui import catalogues
from dominoes_tui.cli import arguments, main
from dominoes_tui.engine import Level
from dominoes_tui.engine.rules import RULE_VALUES
from dominoes_tui.engine.ways import CHOICES
from dominoes_tui.language import tr
from dominoes_tui.records import RecordError
from dominoes_tui.records.settings import load_settings
from tests.languages import install, speak_in_disguise

SPANISH = {
    ("this language", "English"): "Español",
    "no such file or directory": "no existe",
    "it has the wrong shape": "no tiene la forma debida",
}


@pytest.fixture
def spanish(tmp_path, monkeypatch, home):
    install(tmp_path, monkeypatch, "es", SPANISH)
    monkeypatch.chdir(tmp_path)
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    home.mkdir()
    return lambda value, key="language": (home / "settings.json").write_text(
        json.dumps({key: value})
    )


@pytest.mark.parametrize(
    ("setting", "environment", "spoken"),
    [
        ("auto", "", "en"),
        ("auto", "LANG=es_CU.UTF-8", "es"),
        ("auto", "LANG=spanish", "es"),
        ("auto", "LANG=fr_FR.UTF-8", "en"),
        ("auto", "LANG=../es", "en"),
        ("auto", "LC_MESSAGES=es_ES@euro LANG=en_GB", "es"),
        ("auto", "LC_ALL=C.UTF-8 LC_MESSAGES=es", "en"),
        ("auto", "LC_ALL=fr_FR LANG=es", "en"),
        ("auto", "LANGUAGE= LC_ALL=es_419", "es"),
        ("auto", "LANGUAGE=ca:es:en LC_ALL=en_US", "es"),
        ("auto", "LANGUAGE=en_US:es", "en"),
        ("en", "LANGUAGE=es", "en"),
        ("es", "LANGUAGE=en", "es"),
    ],
)
def test_the_setting_decides_and_then_the_environment(
    spanish, monkeypatch, capsys, setting, environment, spoken
):
    spanish(setting)
    for variable in environment.split():
        monkeypatch.setenv(*variable.split("="))
    assert main(["review", "a.json"]) == 1
    cause = {"en": "no such file or directory", "es": "no existe"}[spoken]
    assert capsys.readouterr().err == f"dominoes: a.json: {cause}\n"


def test_json_and_the_library_stay_english(spanish, capsys, monkeypatch):
    spanish("es")
    main(["replay", "--json", "a.json"])
    assert json.loads(capsys.readouterr().out) == {"error": "a.json: no such file or directory"}
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"{}")))
    main(["hint", "-"])
    assert "it has the wrong shape" in json.loads(capsys.readouterr().out)["error"]
    main(["review", "a.json"])
    assert tr("no such file or directory") == "no such file or directory"


@pytest.mark.parametrize("spelt", ["es", " ES ", "es-MX", "es_ES.UTF-8", "Español", "espanol"])
def test_the_setting_is_read_as_people_write_it(spanish, spelt):
    spanish(spelt, "Language")
    assert load_settings().language == "es"


@pytest.mark.parametrize("value", ["klingon", "", 5, None, "../es", "\0"])
def test_a_language_that_the_game_lacks_is_refused_by_name(spanish, value):
    spanish(value)
    with pytest.raises(RecordError, match="language must be auto or en or es, not "):
        load_settings()


def test_another_language_is_one_file_with_its_own_name(spanish, tmp_path, monkeypatch):
    install(tmp_path, monkeypatch, "pt_BR", {("this language", "English"): "Português"})
    assert [*map(catalogues.own_name, catalogues.languages())] == [
        "English",
        "Español",
        "Português",
    ]
    spanish("pt-br")
    assert load_settings().language == "pt_BR"


def test_of_the_json_librarys_english_only_the_place_is_kept(spanish, tmp_path, capsys):
    spanish("es")
    (tmp_path / "a.json").write_text('{"format": "one"}')
    main(["review", "a.json"])
    assert capsys.readouterr().err == "dominoes: a.json: no tiene la forma debida: `$.format`\n"


def test_argparse_still_has_the_words_that_are_translated_for_it():
    source = inspect.getsource(argparse).replace("\\n", "\n")
    assert [message for message in arguments.MESSAGES if message not in source] == []


def test_help_and_errors_have_no_english_but_what_must_be_typed(tmp_path, monkeypatch, capsys):
    speak_in_disguise(tmp_path, monkeypatch)
    monkeypatch.setenv("COLUMNS", "999")
    commands = [
        "play",
        "resume",
        "replay",
        "hint",
        "review",
        "arena",
        "analyse",
        "analyze",
        "puzzles",
        "progress",
        "daily",
        "completion",
    ]
    play = "play --game draw --players A,B"
    wrong = ["play", "zzz", "play --game", "arena --s 1", "--plain=1", "daily --date 1", "resume"]
    wrong += [f"{play} {rest}" for rest in ("1", "--seed .", "--rule 1", "--players A,A", "")]
    wrong += [f"{play} --rule {rule}" for rule in ("1=1", "love=1", "target=0", "spinner=1")]
    wrong += ["play --game 1 --players A,B", f"{play}:1", f"{play} --rule hand_size=20"]
    wrong += ["arena --game draw --seats casual,casual --matches 1 --target 1 --jobs 1"]
    for line in ["--help", *(f"{command} --help" for command in commands), *wrong]:
        with suppress(SystemExit):
            main(line.split())
    said = re.sub(r"(?<!\w)--?\w+", "", "".join(capsys.readouterr()))
    to_type = [*commands, *CHOICES, *Level, *RULE_VALUES, "bash,zsh,fish,tcsh,powershell"]
    expected = {*re.findall(r"[\w-]+", " ".join(to_type)), "dominoes", "zzz", "false", "ann", "bo"}
    assert set(re.findall(r"[a-z][a-z_-]+", said.lower())) - expected == set()


def test_an_output_with_only_ascii_gets_spanish_without_accents(monkeypatch):
    output = io.TextIOWrapper(io.BytesIO(), encoding="ascii")
    monkeypatch.setenv("LANGUAGE", "es")
    monkeypatch.setattr("sys.stdout", output)
    with suppress(SystemExit):
        main(["--help"])
    output.seek(0)
    assert "Domino" in (written := output.read()) and "?" not in written


def test_windows_is_asked_for_its_language(monkeypatch):
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x080A)
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(catalogues, "sys", SimpleNamespace(platform="win32"))
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    assert catalogues.other_languages("auto") == ["en"]
