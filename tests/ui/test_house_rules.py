import pytest
from msgspec.structs import replace
from textual import events

from dominoes_tui.records.settings import RuleSet, change_settings, load_settings

from .sitting import fresh, sitting


def row(table, label):
    return table.lines[table.find(label)[1]]


async def test_only_the_rules_that_apply_are_offered_and_no_empty_group():
    async with sitting(size=(120, 40)) as table:
        await table.press("r")
        assert "ALL FIVES: THE AIM" in table.text
        assert "Round to five" in table.text and "more rules" not in table.text
        assert "Bare tips count" in table.text
        assert "Partnerships" not in table.text and "BONUSES" not in table.text
        await table.click((24, table.find("Spinner")[1]))
        assert "Bare tips count" not in table.text
        await table.press("escape", "up", "up", "r")
        assert "Capicú" in table.text and "DRAWING" not in table.text


async def test_a_rule_is_explained_when_selected_and_marked_when_it_differs_from_the_way():
    async with sitting() as table:
        await table.click("Around the world")
        await table.click("Cuban")
        await table.press("r", "down")
        assert "Double-six has 28 tiles" in table.text and "•" not in table.text
        await table.press("left")
        assert "•" in row(table, "[double-six]") and "Usually double-nine." in table.words
        assert "[7]" in row(table, "Tiles dealt")


async def test_rules_edited_on_leaving_a_match_are_kept_for_the_next():
    async with sitting(fresh("draw", "Ann", "Bo")) as table:
        await table.press("n", "r", "left")
        assert "from the next match on" in table.text
    assert load_settings().houses["all-fives"] == {"hand_size": 6}


async def test_rules_saved_under_a_name_come_back_with_their_game():
    async with sitting() as table:
        await table.press("r", "left", "left", "up", *"Gran", "enter")
        assert load_settings().rule_sets["Gran"].house == {"hand_size": 5}
        await table.press("escape", "up", "r")
        await table.click("Gran (All Fives)")
        await table.press("enter")
        assert "1 house rule changed" in table.text
        await table.press("enter")
        rules = table.session._record.rules
    assert (rules.game.name, rules.hand_size) == ("all-fives", 5)


async def test_rules_are_lost_only_after_a_yes():
    gran = {"Gran": RuleSet("all-fives", {"hand_size": 5})}
    change_settings(lambda old: replace(old, rule_sets=gran))
    async with sitting() as table:
        await table.press("r")
        for keys, asked in (
            (["down", "left", "u"], "Undo every change"),
            (["left", "up", "right"], "Give up your changes"),
            (["down", "left", "up", "up", *"Gran", "enter"], "Replace the rules saved as Gran"),
            (["down", "delete"], "Forget the rules saved as Gran"),
        ):
            await table.press(*keys[:-1])
            before = load_settings()
            await table.press(keys[-1])
            assert asked in table.words
            await table.press("escape")
            assert load_settings() == before
            await table.press(keys[-1], "y")
            assert load_settings() != before


async def test_the_keys_of_a_text_field_stay_in_it_whatever_else_they_are_set_to():
    change_settings(lambda old: replace(old, keys={"down": "down,j", "back": "escape,ctrl+w"}))
    async with sitting() as table:
        await table.press("tab", *"jo y", "ctrl+w", "home", "end", "j")
        assert table.app.focused.value == "jo j"


async def test_a_field_keeps_keys_typed_ahead_and_its_focus_after_a_drag_out_of_the_window():
    async with sitting() as table:
        await table.press("tab")
        for key in ("a", "x", "backspace", "b", "home", "c"):
            table.app.post_message(events.Key(key, None))
        table.app.post_message(events.MouseUp(None, 90, 30, 0, 0, 1, False, False, False))
        await table.press("x")
        assert table.app.focused.value == "cxab"


async def test_enter_saves_from_the_name_field_alone_and_says_if_the_disk_refused(home):
    home.mkdir()
    (home / "settings.json").write_text("{")
    async with sitting() as table:
        await table.press("r")
        assert "Done" in table.text and "Save enter" not in table.words
        await table.press("up")
        assert "Done" not in table.text and "Save enter" in table.words
        await table.press("G", "enter")
        assert "Saved as" not in table.text
        assert "lasts only until you quit" in table.text


async def test_rules_below_the_fold_are_pointed_to():
    async with sitting() as table:
        await table.press("r")
        await table.wait_for("more rules")
        await table.click("more rules")
        await table.wait_for(lambda: "more rules" not in table.text)
        assert "Round to five" in table.text


@pytest.mark.parametrize("key", ["r", "o"])
async def test_leaving_a_form_while_it_mounts_is_safe(key):
    async with sitting() as table:
        for pressed in (key, "escape") * 2:
            table.app.post_message(events.Key(pressed, None))
        await table.press("enter")
        assert table.session is not None


async def test_a_set_that_another_copy_has_saved_is_not_replaced_unasked():
    theirs = {"ours": RuleSet("draw", {"reserve": 2})}
    async with sitting() as table:
        await table.press("r")
        change_settings(lambda old: replace(old, rule_sets=theirs))
        await table.click("a name")
        await table.press(*"ours", "enter")
        assert "Replace the rules saved as ours?" in table.text
    assert load_settings().rule_sets == theirs
