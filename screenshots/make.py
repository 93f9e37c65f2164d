"""Makes every picture in this folder from the running app: python -m screenshots.make

Needs the DejaVu Sans Mono font.
"""

import asyncio
import dataclasses
import os
import tempfile
from datetime import date
from itertools import count
from pathlib import Path
from unittest.mock import patch

from msgspec.structs import replace
from PIL import Image

from dominoes_tui.bots import choose_move
from dominoes_tui.coach.grading import advise
from dominoes_tui.coach.reasons import Theme
from dominoes_tui.engine import Level
from dominoes_tui.play.cursor import Cursor
from dominoes_tui.play.scene import Phase
from dominoes_tui.play.seats import passed_on
from dominoes_tui.play.session import Session
from dominoes_tui.records.settings import SeatChoice, Settings, change_settings
from dominoes_tui.records.store import MatchFile
from dominoes_tui.training.analysis import Analysis
from dominoes_tui.training.daily import Daily
from dominoes_tui.training.puzzles import Puzzles
from dominoes_tui.ui.table.table import Table
from dominoes_tui.ui.training.puzzle_screen import PuzzleScreen
from tests.records.saves import saved
from tests.training.matches import play_daily, whole_match
from tests.ui.sitting import NAMES, fresh, players, sitting

from .picture import picture

FOLDER = Path(__file__).parent
SMALL, MEDIUM, LARGE = (80, 24), (120, 40), (200, 55)


def played(record, until, file=None):
    """The record after playing by the book until `until(view)` for the seat to move."""
    session = Session(record, file)
    while True:
        session.show_rack()
        view = session.scene.view
        if view.winner is not None or until(view):
            session.close()
            return session._record
        if session.scene.waiting_for is None:
            session.next_hand()
        elif session.phase is Phase.COMPUTER:
            turn = session.computer_turn()
            turn.think()
            turn.make()
        else:
            session.play(choose_move(view, Level.CASUAL))


def lively(view):
    """Well into a later hand, with a choice of tiles and one that scores."""
    arms = {laid.end for laid in view.line.laid}
    choices = len(view.rack) >= 4 and len({play.tile for play in view.plays}) >= 2
    busy = view.hand > 1 and len(view.line.laid) >= 12 and len(arms) == 5
    return busy and choices and any(map(view.points, view.plays))


def first_match(names, until):
    """The first seed's match that reaches such a position, stopped there."""
    records = (played(fresh("all-fives", *names, seed=seed), until) for seed in count())
    return next(record for record in records if record.match().winner is None)


def image_of(table):
    return picture(table.strips, table.app.size.width)


def use_settings(**settings):
    change_settings(lambda _: replace(Settings(), **settings))


async def shot(name, start, keys="", wait=None, **options):
    async with sitting(start, **options) as table:
        await table.press(*keys.split())
        if wait:
            await table.wait_for(wait)
        await save(name, table)


async def save(name, table):
    await table.wait_for(lambda: not any(worker.is_running for worker in table.app.workers))
    await table.pilot.pause()
    image_of(table).quantize(255, dither=Image.Dither.NONE).save(FOLDER / f"{name}.png")


async def animation(record):
    """A few turns, filmed with slow animations and played back at their usual speed."""
    use_settings(animation="slow")
    frames, lengths = [], []
    async with sitting(record, size=MEDIUM, animations="full") as table:
        screen = table.app.screen

        async def hold(milliseconds):
            await asyncio.sleep(0.03)
            frames.append(table.strips)
            lengths.append(milliseconds)

        for _ in range(7):
            if table.session.scene.waiting_for is None:
                break
            await hold(700)
            screen.action_show()
            await hold(700)
            while table.session.phase is Phase.PERSON:
                move = choose_move(table.session.scene.view, Level.CASUAL)
                if table.session.scene.view.plays:
                    screen.table.cursor = Cursor.on_move(move)
                    await hold(900)
                table.session.play(move)
                while (
                    min(
                        screen.table.felt.landing,
                        screen.table.felt.cheering,
                        screen.table.rack.arrival,
                    )
                    < 1
                ):
                    await hold(40)
                    await asyncio.sleep(0.05)
    first, *rest = (picture(frame, MEDIUM[0]) for frame in frames)
    first.save(FOLDER / "play.gif", save_all=True, append_images=rest, duration=lengths, loop=0)


async def sheets():
    fives = first_match(("Ann", "Bo"), lambda view: view.turn is None and min(view.scores) > 80)
    await shot("sheet-all-fives", fives, wait="Next hand", size=(100, 30))
    partners = fresh("jamaican", "Ann", "Bo", "Zoë", "Kit", seed=2)
    await shot(
        "sheet-jamaican", played(partners, lambda _: False), wait="Play again", size=(100, 30)
    )


async def tables():
    """Four players: in the top rail of a small terminal, and in their seats."""
    four = tuple(players("Ann", "Bo:expert", "Zoë:strong", "Kit:casual"))

    def late(laid):
        def until(view):
            passes = sum(bool(passed_on(view, seat)) for seat in range(1, 4))
            choice = view.turn == 0 and view.plays and len(view.rack) > 2
            return view.hand > 1 and choice and len(view.line.laid) >= laid and passes > 1

        return until

    for name, way, laid, size in ("cuban", "cuban", 28, SMALL), ("seats", "latin", 14, MEDIUM):
        records = (played(fresh(way, *NAMES, seed=seed), late(laid)) for seed in count())
        record = next(record for record in records if record.match().winner is None)
        await shot(
            "{}-{}x{}".format(name, *size), dataclasses.replace(record, players=four), size=size
        )


async def coaching():
    latin = fresh("latin", "Ann", "Bo:casual", "Cy:casual", "Di:casual", seed=4)
    hands = played(latin, lambda view: view.turn is None and view.hand == 4)
    match = played(fresh("all-fives", "Ann", "Bo:casual", seed=3), lambda _: False)
    for name, record, size, keys in (
        ("review", hands, MEDIUM, "z z"),
        ("review-80x24", match, SMALL, "z z"),
        ("review-luck", match, MEDIUM, "end"),
    ):
        async with sitting(record, size=size, viewer=True) as table:
            await table.press("v")
            await table.app.workers.wait_for_complete()
            await table.press(*keys.split())
            await table.app.workers.wait_for_complete()
            await table.pilot.pause()
            image_of(table).quantize(255, dither=Image.Dither.NONE).save(FOLDER / f"{name}.png")
    await shot("lesson", None, "l l 2 1 enter")
    child = fresh("draw", "Mia", "Bo:beginner", hand_size=5, open_racks=True, seed=2)
    choosing = played(child, lambda view: view.seat == 0 and len(view.plays) > 2)
    await shot("hint-for-a-child", choosing, "h", wait="Try this one", size=MEDIUM)


async def training():
    """In a data folder of its own, in which Ann plays as each of three levels in turn."""
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, DOMINOES_HOME=home):
        pupil = Puzzles("Ann", Theme.PARTNER)
        await shot("puzzle", lambda: PuzzleScreen(pupil), wait="Find the best", size=MEDIUM)
        async with sitting(lambda: PuzzleScreen(pupil), size=MEDIUM) as table:
            await table.wait_for("Find the best")
            worst = advise(table.scene.view).options[-1].move
            table.app.screen.post_message(Table.MoveChosen(worst))
            await table.wait_for("Not the best")
            await save("puzzle-answer", table)

        day = date(2026, 1, 1)
        play_daily(Daily(day, "Ann"))
        await shot("daily", Daily(day, "Ann"), wait="in your seat", size=MEDIUM)

        styles = [*[Level.BEGINNER] * 4, *[Level.CASUAL] * 8, *[Level.STRONG] * 12]
        for seed, style in enumerate(styles):
            saved(f"{seed:02}.json", whole_match(seed, style=style, target=100))
        analysis = Analysis()
        for match in analysis.ungraded("Ann"):
            analysis.grade(match, "Ann")
        await shot("progress", None, "p", "g", wait="lately", size=MEDIUM)
        async with sitting(size=MEDIUM) as table:
            await table.press("p", "g")
            await table.wait_for("lately")
            await table.press("f")
            await save("fair-deals", table)


async def main():
    pair = first_match(("Ann", "Bo"), lively)
    four = first_match(
        ("Ann", "Bo", "Zoë", "Kit"), lambda view: len(view.line.laid) == 18 and view.plays
    )
    view = pair.match().view(pair.match().turn)
    best = max(view.plays, key=view.points).tile
    choose = f"space {best.high} {best.low}"
    close = first_match(("Ann", "Bo", "Zoë"), lambda view: view.turn and min(view.scores) > 110)
    won = played(close, lambda _: False)

    for seed, game in enumerate(("block", "sniff", "draw", "fives-and-threes", "all-fives") * 2):
        names = ("Ann", "Bo", "Zoë")[seed % 2 :]
        played(fresh(game, *names, seed=seed), lambda _: False, MatchFile())
    Session(pair, MatchFile()).close()
    use_settings(seats=(SeatChoice("Ann"), SeatChoice("Bo"), SeatChoice("Zoë", Level.EXPERT)))
    await shot("setup", None, wait="Continue")
    await shot("house-rules", None, "r")
    await shot("settings", None, "o")
    await shot("matches", None, "m", wait="11 saved")
    await shot("standings", None, "m down down down s")

    for size in (SMALL, MEDIUM, LARGE):
        await shot("table-{}x{}".format(*size), pair, choose, size=size)
    await tables()
    await shot("hand-over", four)
    await sheets()
    await training()
    await shot("match-won", won, wait="Play again", size=MEDIUM)
    await shot("help", pair, "question_mark end", size=(100, 36))
    await shot("replay", won, "down" + " right" * 12, size=MEDIUM, viewer=True)
    await shot("tracker", four, "space t")
    await shot("hint", pair, "space h h", wait="Hint:", size=MEDIUM)
    await coaching()

    for name, colours in (("256-colours", "256"), ("16-colours", "16"), ("no-color", "none")):
        await shot(f"look-{name}", pair, choose, colours=colours)
    for name, settings in {
        "light": {"theme": "light"},
        "high-contrast": {"theme": "contrast"},
        "digits": {"digits": True},
        "ascii": {"ascii": True},
    }.items():
        use_settings(**settings)
        await shot(f"look-{name}", pair, choose, size=SMALL if name == "ascii" else MEDIUM)

    hand = pair.hands[-1]
    earlier = played(
        fresh("all-fives", "Ann", "Bo", seed=pair.seed),
        lambda view: view.hand == len(pair.hands) and len(view.log) >= len(hand.moves) - 3,
    )
    await animation(earlier)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["DOMINOES_HOME"] = home
        asyncio.run(main())
