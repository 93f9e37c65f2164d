"""Keys are declared once, and the bar, the help and the settings follow."""

import pkgutil
from importlib import import_module
from string import punctuation

import pytest
from msgspec.structs import replace
from textual.actions import parse
from textual.dom import DOMNode
from textual.keys import _character_to_key

from dominoes_tui import ui
from dominoes_tui.play.scene import Phase
from dominoes_tui.records.settings import change_settings
from dominoes_tui.ui import keys
from dominoes_tui.ui.app import DominoesApp
from dominoes_tui.ui.input.keymap import Keymap
from tests.records.saves import UNFINISHED, saved

from .every_screen import visit_every_screen
from .sitting import dealt, sitting

RACKS = ("6-6 6-1 2-2", "6-5 3-3 4-0")


def nodes_with_keys():
    for found in pkgutil.walk_packages(ui.__path__, f"{ui.__name__}."):
        if ".terminal." in found.name:  # Some of it is for one system only.
            continue
        for node in vars(import_module(found.name)).values():
            ours = isinstance(node, type) and node.__module__ == found.name
            if ours and issubclass(node, DOMNode) and vars(node).get("BINDINGS"):
                yield node


@pytest.mark.parametrize("node", [*nodes_with_keys()], ids=lambda node: node.__name__)
def test_every_key_has_an_action_to_run(node):
    def missing(binding):
        namespace, name, _ = parse(binding.action)
        return not hasattr(DominoesApp if namespace == "app" else node, f"action_{name}")

    assert [binding.action for binding in node.BINDINGS if missing(binding)] == []


LETTERS = {
    "a": {"rematch"},
    "b": {"more"},
    "c": {"continue"},
    "d": {"draw"},
    "e": {"export", "copy"},
    "f": {"fair"},
    "g": {"progress"},
    "h": {"hint"},
    "i": {"held"},
    "l": {"learn"},
    "m": {"matches"},
    "n": {"setup"},
    "o": {"settings"},
    "p": {"puzzles", "pick", "train"},
    "q": {"quit"},
    "r": {"house_rules"},
    "s": {"sheet"},
    "t": {"tracker"},
    "u": {"take_back", "standard_rules"},
    "v": {"review"},
    "w": {"replay"},
    "x": {"skip", "stop"},
    "y": {"yes"},
    "z": {"sort", "reorder"},
}
"""The actions that share each letter's one meaning."""


def test_a_letter_has_one_meaning():
    used = [(key.id, key.key) for node in nodes_with_keys() for key in keys.declared(node)]
    strays = {
        (name, id)
        for id, names in [*used, *keys.DEFAULTS.items()]
        for name in names.split(",")
        if len(name) == 1 and name.isalpha() and id not in LETTERS.get(name, ())
    }
    assert strays == set()


@pytest.mark.parametrize(
    "mapped",
    [
        {"hint": "z", "export": "a", "review": "b", "tracker": "+"},
        {"left": "left,h", "right": "right,l", "hint": "i", "learn": "i", "luck": "i"},
        {"back": "escape,backspace", "last": "end,ctrl+e"},
    ],
    ids=str,
)
def test_keys_that_no_screen_has_twice_draw_no_warning(mapped):
    keymap = Keymap(mapped)
    clashes = [each for node in nodes_with_keys() for each in keymap.clashes(keys.declared(node))]
    assert keymap.warnings + clashes == []


async def test_a_key_that_is_set_wins_and_the_action_that_lost_it_is_in_the_menu():
    change_settings(lambda old: replace(old, keys={"hint": "t", "draw": "z", "rematch": "r"}))
    async with sitting(dealt("sniff", *RACKS, moves=["6-6"])) as table:
        await table.press("space", "r", "h", "d", "z")
        assert table.moves == ["6-6", "draw"] and not table.app.screen.table.note
        await table.press("t")
        await table.wait_for("A hint makes")
        await table.press("f2")
        await table.click("sort your tiles")
        await table.wait_for("Sorted by weight.")
        await table.press("n", "r")  # A key is lost only where the other action is on offer.
        assert "HOUSE RULES" in table.text
        assert table.notices == []


async def test_an_action_that_shared_its_key_with_a_remapped_one_keeps_it():
    change_settings(lambda old: replace(old, keys={"no": "k"}))
    saved("a.json", UNFINISHED)
    async with sitting() as table:
        await table.press("m")
        await table.wait_for("1 saved")
        for way_out in ("k", "escape"):
            await table.press("backspace")  # As a Mac's delete key arrives.
            assert "for good?" in table.text
            await table.press(way_out)
            assert "1 saved" in table.text


async def test_the_keypads_signs_work_under_kittys_protocol():
    async with sitting(dealt("sniff", *RACKS, claim=True)) as table:
        await table.press("space", "add")
        assert table.cursor.call == 5
        await table.press("n", "p", "multiply")
        assert table.session.day


async def test_every_screen_has_help(little_effort, rough_luck):
    async def ask(table):
        screen = table.app.screen
        if type(screen).__name__ != "HelpScreen":
            await table.press("f1")
            assert table.lines[0].startswith(" HELP"), type(screen)
            await table.press("question_mark")
            assert table.app.screen is screen

    await visit_every_screen(ask)


async def test_a_key_in_the_bar_can_be_clicked_and_the_menu_has_those_left_out():
    async with sitting(dealt("draw", *RACKS)) as table:
        await table.press("space")
        assert table.lines[-1].split("  ")[:3] == [" ←→ choose", "enter lay", "h hint"]
        assert not any(rare in table.lines[-1] for rare in ("tracker", "settings", "sort"))
        await table.click("esc hide")
        await table.click("Show tiles")
        await table.click("enter lay")
        assert table.moves == ["6-6"]
        await table.click("f2 menu")
        assert all(rare in table.text for rare in ("tracker", "settings", "setup screen"))


async def test_a_bar_that_is_too_short_for_its_keys_offers_the_menu():
    async with sitting(dealt("draw", *RACKS), viewer=True) as table:
        assert "settings" not in table.text
        await table.click("f2 menu")
        assert "settings" in table.text


async def test_the_settings_remap_a_key_in_play_in_the_bar_and_in_the_help():
    mapped = {"right": "right, L", "hint": "i", "go_on": "g"}
    change_settings(lambda old: replace(old, keys=mapped))
    async with sitting(dealt("draw", *RACKS)) as table:
        await table.press("space")
        assert table.session.phase is Phase.COVERED
        await table.press("g", "l", "h")
        assert str(table.cursor.tile) == "6-1"
        assert "i hint" in table.text
        assert table.app.screen.table.note is None
        await table.press("question_mark")
        assert "i hint" in table.words
        assert table.notices == []


async def test_a_key_for_nothing_is_named_and_the_rest_work():
    change_settings(lambda old: replace(old, keys={"[b]jump": "j", "hint": " , "}))
    async with sitting(dealt("draw", *RACKS)) as table:
        (notice,) = table.notices
        assert "'[b]jump'" in notice
        await table.press("space", "H")
        await table.wait_for("A hint makes")


@pytest.mark.parametrize("name", ["spacebar", "pgup", "return", "ctrl+", "control+a", "shift+a"])
def test_a_key_that_does_not_exist_is_named_and_the_usual_one_stays(name):
    keymap = Keymap({"go_on": name})
    (warning,) = keymap.warnings
    assert f"'{name}'" in warning and "'go_on'" in warning
    assert keymap.keys == {}


def test_keys_are_known_by_their_names_however_they_are_typed():
    typed = "Esc, F5, +, comma, ñ, shift+ctrl+left, alt+x, ctrl+backslash, PageUp"
    keymap = Keymap({"hint": typed})
    assert keymap.warnings == []
    assert keymap.keys["hint"] == "escape,f5,+,comma,ñ,ctrl+shift+left,alt+x,ctrl+backslash,pageup"


def test_textuals_name_for_every_mark_is_known():
    assert Keymap({"hint": ",".join(map(_character_to_key, punctuation))}).warnings == []


@pytest.mark.parametrize(("action", "key"), [("hint", "q"), ("menu", "ctrl+c")])
async def test_no_action_can_take_a_key_that_quits(action, key):
    change_settings(lambda old: replace(old, keys={action: key}))
    async with sitting(dealt("draw", *RACKS)) as table:
        (notice,) = table.notices
        assert f"'{key}'" in notice and f"'{action}'" in notice
        await table.press(key)
        assert table.app.return_code == 0


async def test_only_a_key_that_is_set_for_two_actions_of_a_screen_is_warned_of_and_once():
    change_settings(lambda old: replace(old, keys={"hint": "t,d,?,i,5", "sort": "i"}))
    async with sitting(dealt("draw", *RACKS)) as table:
        await table.press("o", "escape")
        (notice,) = table.notices
        assert "'i' to both 'hint' and 'sort'" in notice


async def test_a_capital_q_quits_a_terminal_that_is_too_small():
    async with sitting(dealt("draw", *RACKS), size=(60, 20)) as table:
        await table.pilot.press("Q")
        assert table.app.return_code == 0
