"""Changing the language while the game runs, and Spanish in ASCII."""

import pytest
from msgspec.structs import replace

from dominoes_tui import catalogues
from dominoes_tui.records.settings import change_settings, load_settings
from dominoes_tui.ui.art.look import TO_ASCII
from tests.languages import install
from tools import translations

from .sitting import dealt, sitting


async def choose_spanish(table):
    await table.press("o")
    await table.click("Español")
    assert table.app.focused.id == "language" and "AJUSTES" in table.text
    await table.press("escape")


async def test_the_first_screen_names_the_other_language_and_keeps_a_half_made_setup():
    async with sitting() as table:
        await table.press("down", "tab", *"Eva")
        before = table.text
        assert table.lines[0].endswith("f3 Español ")
        await table.press("f3")
        assert table.lines[0].endswith("f3 English ")
        for words in ("Eva", "Persona 2", "Ajustes"):
            assert words in table.text, table.text
        assert load_settings().language == "es"
        await table.click("English")
        assert table.text == before


async def test_a_third_language_needs_no_code(tmp_path, monkeypatch):
    for code, name in (("es", "Español"), ("fr", "Français")):
        install(tmp_path, monkeypatch, code, {("this language", "English"): name})
    async with sitting() as table:
        for name, code in (("Español", "es"), ("Français", "fr"), ("English", "en")):
            await table.click(name)
            assert load_settings().language == code
        await table.press("o", *["down"] * 5, "right", "right")
        assert "Français" in table.text and load_settings().language == "fr"


@pytest.mark.parametrize("keys", [(), ("space", "right", "h")], ids=["covered", "hint"])
async def test_a_match_goes_on_as_if_it_had_begun_in_the_new_language(keys, little_effort):
    seen = []
    for spanish_from_the_start in (False, True):
        record = dealt("all-fives", "5-5 6-1 5-0 2-2", "6-5 3-3 5-4 1-0", moves=["5-5"])
        async with sitting(record) as table:
            await table.press(*keys)
            await table.app.workers.wait_for_complete()
            if not spanish_from_the_start:
                await choose_spanish(table)
            await table.pilot.pause()
            seen.append(table.text)
    assert seen[0] == seen[1] and "Pozo" in seen[0]


def test_all_of_the_spanish_has_an_ascii_form_of_the_same_width():
    spanish = "".join(str(message.string) for message in translations.read("es") if message.id)
    assert {char for char in spanish.translate(TO_ASCII) if not char.isascii()} == set()
    assert "¿Quién ganó, Iñaki? «Él»".translate(TO_ASCII) == ' Quien gano, Inaki? "El"'


async def test_the_ascii_look_has_no_accents_in_drawings_or_in_stock_widgets():
    change_settings(lambda old: replace(old, ascii=True, language="es"))
    catalogues.use_language("es")
    async with sitting() as table:
        await table.press("tab", "ñ", "u")
        assert table.text.isascii() and "D O M I N O" in table.text and " nu " in table.text
        await table.press("escape", "l")
        assert table.text.isascii() and ">Tu " in table.text
