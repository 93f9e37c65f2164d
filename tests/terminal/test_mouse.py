"""A trackpad or a slow link delivers a whole gesture at once, which Pilot never does."""

from tests.ui.test_choosing import CHOICE

from .terminal import Terminal


def report(button, place, final="M"):
    return f"\x1b[<{button};{place[0] + 1};{place[1] + 1}{final}"


def selected_tile(game):
    game.wait_for("Ann's turn")
    game.type(" ")
    game.wait_for("enter lay")
    return game.screen.display[18].index("▼"), 20


def test_a_press_and_release_that_arrive_together_are_a_click(on_disk):
    with Terminal("resume", on_disk(CHOICE)) as game:
        tile = selected_tile(game)
        game.type(report(0, tile) + report(0, tile, "m"))
        game.wait_for("Which end")
        game.settle()
        assert "Which end for 6-2?" in game.text


def test_a_drag_that_arrives_all_at_once_lays_the_tile(on_disk):
    with Terminal("resume", on_disk(CHOICE)) as game:
        tile = selected_tile(game)
        game.type(report(0, tile) + report(32, (70, 8)) + report(0, (70, 8), "m"))
        game.wait_for("Bo's turn")
        game.settle()
        assert "Ann laid 6-2" in game.text
