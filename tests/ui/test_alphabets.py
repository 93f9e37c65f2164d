import json

import pytest
from msgspec.structs import replace
from textual.binding import Binding

from dominoes_tui.records.settings import change_settings
from dominoes_tui.ui import keys
from dominoes_tui.ui.input.alphabets import usual_name
from tests.test_manual import ROOT

from .sitting import dealt, sitting

ANNS, BOS = "6-6 6-1 2-2", "6-5 3-3 4-0"


@pytest.mark.parametrize(("tracker", "take_back"), ["ег", "ЕГ", "τθ", "או", "فع"])
async def test_a_letter_of_another_alphabet_works_the_key_that_it_is_on(tracker, take_back):
    async with sitting(dealt("draw", ANNS, BOS)) as table:
        await table.press("space", tracker)
        assert "THE HAND SO FAR" in table.text
        await table.press(tracker, "enter", take_back)
        assert table.moves == []
        assert "taken back" in table.text


@pytest.mark.parametrize(("c", "z"), ["ся", "ψζ", "בז", "ؤئ", "زظ"])
def test_ctrl_c_and_ctrl_z_are_the_same_keys_in_every_alphabet(c, z):
    assert (usual_name(f"ctrl+{c}"), usual_name(f"ctrl+{z}")) == ("ctrl+c", "ctrl+z")


async def test_the_menu_reaches_a_letter_key_with_arrows_and_enter():
    async with sitting(dealt("draw", ANNS, BOS)) as table:
        await table.press("space", "f2")
        assert "take back" not in table.text  # There is nothing to take back yet.
        await table.press(*["down"] * (table.find("hint")[1] - 2), "enter")
        await table.wait_for("A hint makes")


async def test_the_menu_closes_with_the_key_that_opened_it():
    async with sitting(dealt("draw", ANNS, BOS)) as table:
        await table.press("f2", "f2")
        assert "Show tiles" in table.text


async def test_the_vi_keys_in_the_manual_work_and_clash_with_no_other_key():
    example = (ROOT / "docs/records.md").read_text("utf-8").split("### Keys")[1].split("```")[1]
    mapped = json.loads(example.removeprefix("json"))["keys"]
    declared = [key for key in vars(keys).values() if isinstance(key, Binding)]
    taken = {name for key in declared if key.id not in mapped for name in key.key.split(",")}
    assert not taken & set("hjkl")
    change_settings(lambda old: replace(old, keys=mapped))
    async with sitting(dealt("draw", ANNS, BOS)) as table:
        await table.press("space", "l", "l", "h")
        assert str(table.cursor.tile) == "6-1"
        assert table.notices == []
