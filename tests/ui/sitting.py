"""Sits at the running app, and reads and clicks its screen as a player would."""

import asyncio
from contextlib import asynccontextmanager

from rich.cells import cell_len

from dominoes_tui.engine import Deal, Level, Player, Rules, Tile, parse_move
from dominoes_tui.play.replay import Replay
from dominoes_tui.play.scene import Phase
from dominoes_tui.play.session import Session
from dominoes_tui.records import Record
from dominoes_tui.records.store import MatchFile
from dominoes_tui.ui.app import DominoesApp
from dominoes_tui.ui.input.guards import HeldKeyGuard

NAMES = ("Ann", "Bo", "Cy", "Di")


def tiles(text):
    return tuple(map(Tile.parse, text.split()))


def players(*names):
    """`Bo:casual` is a computer player."""
    parts = (name.partition(":") for name in names)
    return [Player(name, Level(level) if level else None) for name, _, level in parts]


def dealt(game, *racks, moves=(), top="", names=NAMES, **house):
    """A record in which the first rack leads any tile, and `top` is drawn first."""
    racks = tuple(map(tiles, racks))
    rules = Rules.of(game, len(racks), {"first_lead": "lot", "hand_size": len(racks[0]), **house})
    used = {*tiles(top), *(tile for rack in racks for tile in rack)}
    boneyard = tiles(top) + tuple(tile for tile in rules.tiles if tile not in used)
    record = Record.start(rules, players(*names[: len(racks)]), 1)
    record = record.with_deal(Deal(racks, boneyard, 0))
    for move in moves:
        record = record.with_move(parse_move(move))
    return record


def fresh(game, *names, seed=1, **house):
    return Record.start(Rules.of(game, len(names), house), players(*names), seed)


def play_on(session, until):
    """Make the first legal move for everyone, with no screen, until `until(session)`."""
    while not until(session):
        if session.scene.waiting_for is None:
            session.next_hand()
            continue
        session.show_rack()
        if session.phase is Phase.COMPUTER:
            turn = session.computer_turn()
            turn.think()
            turn.make()
        else:
            session.play(session.scene.view.legal[0])
    return session


def finished(record, file=None):
    session = play_on(Session(record, file), lambda session: session.scene.view.winner is not None)
    session.close()
    return session._record


class Sitting:
    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot

    @property
    def session(self):
        return self.app.session

    @property
    def scene(self):
        return self.app.screen.table.scene

    @property
    def cursor(self):
        return self.app.screen.table.cursor

    @property
    def moves(self):
        return [str(move) for move in self.session._record.hands[-1].moves]

    @property
    def strips(self):
        return self.app.screen._compositor.render_strips()

    @property
    def lines(self):
        return [strip.text for strip in self.strips]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def words(self):
        """The screen with its line breaks and padding taken out."""
        return " ".join(self.text.replace("┃", " ").split())

    @property
    def notices(self):
        return [notice.message for notice in self.app._notifications]

    async def press(self, *keys):
        """Separate taps: none is taken for the repeat of a held key."""
        for key in keys:
            self.app.input.held = HeldKeyGuard()
            await self.pilot.press(key)
        await self.pilot.pause()

    async def wait_for(self, condition):
        """Wait for some words to appear, or for a function to turn true."""
        for _ in range(3000):
            if condition in self.words if isinstance(condition, str) else condition():
                return
            await asyncio.sleep(0.01)
        raise AssertionError(f"never saw {condition}:\n{self.text}")

    def find(self, words):
        for y, line in reversed(list(enumerate(self.lines))):
            if words in line:
                return cell_len(line[: line.index(words)]), y
        raise AssertionError(f"no {words!r} on:\n{self.text}")

    def place_of(self, tile):
        """Where a tile stands in the rack."""
        rack = self.app.screen.table.rack
        return tuple(rack.region.offset + rack.places()[1][Tile.parse(tile)].offset)

    async def click(self, where, times=1):
        offset = self.find(where) if isinstance(where, str) else where
        await self.pilot.click(offset=offset, times=times)
        await self.pilot.pause()


@asynccontextmanager
async def sitting(start=None, size=(80, 24), colours="all", animations="none", viewer=False):
    """The app on the setup screen, or at the table (or in the viewer) with a record."""
    if isinstance(start, Record):
        start = Replay(start) if viewer else Session(start, MatchFile())
    app = DominoesApp(start, colours=colours)
    app.animation_level = animations
    async with app.run_test(size=size) as pilot:
        await pilot.pause()
        yield Sitting(app, pilot)
    if app.session:
        app.session.close()
