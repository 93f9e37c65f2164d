import re

import pytest

from dominoes_tui.play.scene import Phase
from dominoes_tui.records import load_record

from .sitting import fresh, sitting


@pytest.mark.parametrize(
    ("game", "names", "house"),
    [
        ("block", ("Ann", "Bo", "Cy"), {}),
        ("all-fives", ("Ann", "Bo"), {"claim": True}),
        ("fives-and-threes", ("Ann", "Bo", "Cy", "Di"), {"teams": True, "target": 3}),
    ],
)
async def test_space_and_enter_get_through_a_match(game, names, house):
    record = fresh(game, *names, **{"target": 5, "hand_size": 3, **house})
    async with sitting(record) as table:
        for _ in range(100):
            if "Play again" in table.text:
                break
            await table.press("space", "enter", "enter")
        assert "the match" in table.text
        assert load_record(table.session.path).match().winner is not None


async def test_the_mouse_alone_gets_from_setup_through_a_match_to_a_rematch():
    async with sitting() as table:
        await table.click("Draw")
        await table.click("Start")
        assert table.session._record.rules.game.name == "draw"
    async with sitting(fresh("draw", "Ann", "Bo", target=12, hand_size=2, seed=24)) as table:
        clicked = set()
        for _ in range(30):
            words = next(
                (
                    w
                    for w in ("Play again", "Next hand", "Score sheet", "Show tiles")
                    if w in table.text
                ),
                "",
            )
            if words:
                await table.click(words)
            elif "Which end" in table.text:
                arrows = (re.search("[▶◀▲▼]", line) for line in table.lines[1:17])
                await table.click(next(((a.start(), y) for y, a in enumerate(arrows, 1) if a), "["))
            elif table.session.scene.view.plays:
                await table.click(table.place_of(str(table.session.scene.view.plays[0].tile)))
            else:
                await table.click(words := "Draw ")
            clicked.add(words)
            if words == "Play again":
                break
        assert clicked >= {"Show tiles", "Draw ", "Next hand", "Play again"}
        assert table.session.scene.view.scores == (0, 0)
        assert table.session.phase is Phase.COVERED


async def test_one_person_plays_the_computer_with_no_hand_over():
    record = fresh("draw", "Ann", "Bo:casual", target=1, hand_size=3)
    async with sitting(record) as table:
        for _ in range(60):
            await table.wait_for(lambda: table.session.phase is not Phase.COMPUTER)
            assert "Show tiles" not in table.text
            if table.session.phase is Phase.MATCH_ENDED:
                break
            await table.press("enter" if table.session.phase is Phase.PERSON else "space")
        await table.wait_for("wins the match")


async def test_computers_alone_play_a_hand_with_no_rack_shown():
    async with sitting(fresh("block", "Ann:beginner", "Bo:casual", hand_size=3)) as table:
        assert table.session.scene.view.rack == ()
        await table.wait_for("Score sheet")
