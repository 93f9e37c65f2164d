"""Reaches every screen as a player would: from a few starts, by trying the keys that are offered.

It knows no screen, word or letter. A screen that no key leads to needs a new entry in `STARTS`.
"""

import asyncio
import os
import pkgutil
import time
import warnings
from collections.abc import Callable
from contextlib import ExitStack, asynccontextmanager
from datetime import date
from functools import cache
from importlib import import_module
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

from textual import events
from textual.actions import parse
from textual.keys import key_to_character
from textual.screen import Screen

import dominoes_tui
from dominoes_tui.jobs import counted
from dominoes_tui.play.session import Session
from dominoes_tui.records import store
from dominoes_tui.training.daily import Daily
from dominoes_tui.training.entry import Entry
from dominoes_tui.ui.analyse.screen import EntryScreen
from dominoes_tui.ui.input.guards import HeldKeyGuard
from tests.coach.test_known import RACK, position
from tests.records.saves import UNFINISHED, saved
from tests.training.matches import BLUNDER, play_daily

from .sitting import dealt, sitting

LEAVING = ("quit", "suspend")
"""The ids of the keys that leave the game."""
_UNLIKELY = (
    *("back", "go_on", "yes", "no", "setup", "continue", "next_field", "previous_field"),
    "language",
    *("up", "down", "left", "right", "page_up", "page_down", "first", "last"),
)
"""The ids of keys that seldom open a screen. They are tried only if one is still missing."""
_PAGES = 12
"""How often a key that steps forward is pressed, since a screen may lie behind the last page."""


def every_screen_class():
    """Every Screen in the package that is not merely a base of others."""
    found = set()
    for module in pkgutil.walk_packages(dominoes_tui.__path__, "dominoes_tui."):
        if not module.name.endswith("__main__"):
            found |= {
                each
                for each in vars(import_module(module.name)).values()
                if isinstance(each, type) and issubclass(each, Screen)
                if each.__module__ == module.name
            }
    return found - {base for each in found for base in each.__mro__[1:]}


def setup_with_saved_matches(patches):
    saved("finished.json", BLUNDER, at=2)
    saved("unfinished.json", UNFINISHED, at=1)


def match_on_a_full_disk(patches):
    patches.enter_context(patch.object(store, "write_atomically", side_effect=OSError("full")))
    return dealt("all-fives", "5-5 6-1 5-0 2-2", "6-5 3-3 5-4 1-0", moves=["5-5"])


def finished_daily_deal(patches):
    return _played_daily_deal()


@cache
def _played_daily_deal():
    return play_daily(Daily(date(2026, 1, 2), "Ann"))


def hand_from_a_real_table(patches):
    entry = Entry(position("draw", RACK, "6-6,6-1 left"))
    return lambda: EntryScreen(entry)


def match_that_takes_for_ever_to_open(patches):
    def resume(path):
        for _ in counted(range(100_000), ""):
            time.sleep(0.02)

    saved("unfinished.json", UNFINISHED)
    patches.enter_context(patch.object(Session, "resume", resume))


class Start(NamedTuple):
    prepare: Callable
    """Fills the data folder, and returns what the app opens on."""
    key: str = ""
    """The id of a key that leads somewhere new from this start."""
    patience: float = 60
    """Seconds to wait for a screen's background work."""


STARTS = (
    Start(setup_with_saved_matches),
    Start(match_on_a_full_disk, "setup"),
    Start(match_that_takes_for_ever_to_open, "continue", patience=0.2),
    Start(finished_daily_deal, "sheet"),
    Start(hand_from_a_real_table),
)


class Route(NamedTuple):
    start: Start
    keys: tuple[str, ...] = ()

    def then(self, *keys):
        return Route(self.start, self.keys + keys)

    def __str__(self):
        return f"{self.start.prepare.__name__}: {' '.join(self.keys)}"


def send_key(app, key):
    """Queue a key as the terminal does, with no wait."""
    character = key_to_character(key)
    app.post_message(events.Key(key, character if character and character.isprintable() else None))


async def settle(table, patience):
    """Wait until every message is handled and the background work is done."""
    due, quiet = time.monotonic() + patience, 0
    while quiet < 2:  # A screen that has just been opened starts its work in the second round.
        await table.pilot.pause(0)
        busy = time.monotonic() < due and any(not job.is_finished for job in table.app.workers)
        quiet = 0 if busy else quiet + 1
        while time.monotonic() < due and any(not job.is_finished for job in table.app.workers):
            await asyncio.sleep(0.01)


async def _tap(table, key, patience):
    table.app.input.held = HeldKeyGuard()
    send_key(table.app, key)
    await settle(table, patience)


@asynccontextmanager
async def following(route, **options):
    """A new app with a data folder of its own, at the end of a route. See `sitting` for options."""
    with ExitStack() as patches:
        home = patches.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
        patches.enter_context(patch.dict(os.environ, DOMINOES_HOME=home))
        async with sitting(route.start.prepare(patches), **options) as table:
            await settle(table, route.start.patience)
            for key in route.keys:
                await _tap(table, key, route.start.patience)
            yield table


_routes = {}


async def route_to_every_screen():
    """Those of an earlier visit, if a test has made one."""
    return _routes or await visit_every_screen()


async def visit_every_screen(look=None, **options):
    """Await `look(table)` once on each screen, fully loaded. Returns each class's route.

    Fails with the names of any screens that it could not reach.
    """
    explorer = _Explorer(look)
    for thorough in (False, True):
        if thorough and explorer.missing:
            warnings.warn(f"a slow search for {explorer.missing}: see `STARTS`", stacklevel=2)
        explorer.thorough, explorer.unfinished = thorough, [*map(Route, STARTS)]
        while explorer.unfinished and explorer.missing:
            route = min(explorer.unfinished, key=lambda route: len(route.keys))
            explorer.unfinished.remove(route)
            async with following(route, **options) as table:
                await explorer.explore(table, route)
    assert not explorer.missing, f"never reached: {sorted(it.__name__ for it in explorer.missing)}"
    _routes.update(explorer.routes)
    return explorer.routes


class _Explorer:
    def __init__(self, look):
        self.missing, self.routes, self._look = every_screen_class(), {}, look
        self.thorough = False
        """Whether to try every key on every screen. At first, like keys are tried only once."""
        self.unfinished = []
        """Routes to the screens that closed before all their keys had been tried."""
        self._tried = set()

    async def explore(self, table, route):
        """Try the keys of the top screen, and of each new screen that opens over it."""
        app, screen, start = table.app, table.app.screen, route.start
        self._tried.add((start, type(screen)))
        if type(screen) in self.missing:
            self.missing.remove(type(screen))
            self.routes[type(screen)] = route
            if self._look:
                await table.pilot.pause()
                await self._look(table)
        while self.missing and (untried := self._untried(screen, start)):
            attempt, binding = next(iter(untried.items()))
            self._tried.add(attempt)
            before, pressed = set(screen.active_bindings), []
            for _ in range(_PAGES if parse(binding.action)[2] == (1,) else 1):
                if app.screen is screen:
                    pressed.append(binding.key)
                    await _tap(table, binding.key, start.patience)
            if app.screen is screen and app.return_code is None:
                if before != set(screen.active_bindings):
                    route = route.then(*pressed)
                continue
            unexplored = self.thorough and (start, type(app.screen)) not in self._tried
            if unexplored or type(app.screen) in self.missing:
                await self.explore(table, route.then(*pressed))
            if screen not in app.screen_stack or app.return_code is not None:
                if len(untried) > 1:
                    self.unfinished.insert(0, route)
                return
            while app.screen is not screen:
                await app.pop_screen()
            await settle(table, start.patience)

    def _untried(self, screen, start):
        untried = {}
        for node, binding, enabled, _ in screen.active_bindings.values():
            if self.thorough:
                attempt = start, type(screen), binding.id, binding.action
            elif binding.id == start.key:
                attempt = start, binding.id
            elif node in (screen, screen.app) and binding.id not in _UNLIKELY:
                attempt = binding.id, binding.action
            else:
                continue
            if enabled and binding.id not in (None, *LEAVING) and attempt not in self._tried:
                untried.setdefault(attempt, binding)
        return dict(sorted(untried.items(), key=lambda each: each[1].id != start.key))
