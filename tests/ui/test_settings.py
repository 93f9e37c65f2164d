from dominoes_tui.language import folded
from dominoes_tui.records.settings import Settings, load_settings
from dominoes_tui.ui.setup.offered_settings import offered_settings

from .sitting import sitting

OFFERED = {key: setting for group in offered_settings().values() for key, setting in group.items()}


def colours(table):
    return {segment.style.bgcolor for strip in table.strips for segment in strip if segment.style}


async def test_every_setting_fits_the_smallest_screen_is_explained_and_is_remembered():
    async with sitting() as table:
        await table.press("o")
        for key, setting in OFFERED.items():
            assert setting.explanation in table.text
            assert all(folded(words) in folded(table.text) for words in setting.options.values())
            await table.press("right", "down")
            assert getattr(load_settings(), key) != getattr(Settings(), key)


async def test_a_setting_shows_its_effect_at_once():
    rung = []
    async with sitting() as table:
        table.app.bell = lambda: rung.append(True)
        await table.press("o")
        before = colours(table)
        await table.click("blue")
        assert colours(table) - before
        assert "●" in table.text and "+5" in table.text
        await table.click("digits")
        assert "●" not in table.text
        await table.click((22, table.find("Points preview")[1]))
        assert "+5" not in table.text
        await table.click((28, table.find("Bell")[1]))
    assert rung == [True]
