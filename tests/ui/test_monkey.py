"""Random keys, clicks, drags and resizes end the game on no screen, even while it is loading.

`DOMINOES_MONKEY=50` plays fifty longer rounds, and `DOMINOES_MONKEY=20-30` those rounds alone.
"""

import asyncio
import os
import random

import pytest
from textual import events
from textual.geometry import Size

from .every_screen import LEAVING, Route, following, route_to_every_screen, send_key, settle

# No slash and no tilde, so that a folder which is typed stays within the test's own.
KEYS = [
    *"abcdefghijklmnopqrstuvwxyz0123456789Añж李",
    *("left", "right", "up", "down", "tab", "shift+tab", "enter", "space", "escape") * 3,
    *("home", "end", "pageup", "pagedown", "delete", "backspace", "left_square_bracket"),
]
SIZES = [(80, 24), (80, 24), (81, 29), (120, 40), (160, 45), (79, 24), (80, 23), (30, 8), (1, 1)]
ARROWS = ("left", "right", "up", "down")


def rounds():
    first, _, last = os.environ.get("DOMINOES_MONKEY", "").rpartition("-")
    return range(int(first or 1), int(last) + 1) if last else [0]


class Monkey:
    def __init__(self, table, chance):
        self.table, self.app, self.chance = table, table.app, chance
        self.done = []

    def key(self, key):
        active = self.app.active_bindings.get(key)
        if not (active and active.binding.id in LEAVING):
            self.done.append(key)
            send_key(self.app, key)

    def resize(self, size):
        self.done.append(size)
        self.app.post_message(events.Resize(Size(*size), Size(*size)))

    def mouse(self, kind, place, button=1):
        self.done.append((kind.__name__, *place))
        self.app.post_message(kind(None, *place, 0, 0, button, False, False, False))

    def place(self):
        """Anywhere in some widget, so that small ones get their share; now and then outside."""
        regions = [each.region for each in self.app.screen.query("*") if each.region.area]
        if not regions or self.chance.random() < 0.05:
            return self.chance.randrange(200), self.chance.randrange(60)
        region = self.chance.choice(regions)
        return self.chance.choice(region.column_range), self.chance.choice(region.line_range)

    def act(self):
        chance, place = self.chance, self.place()
        match chance.choices(
            ("offered", "key", "click", "drag", "roll", "size"), (7, 4, 4, 2, 1, 1)
        ):
            case ["offered"]:
                self.key(chance.choice(sorted(self.app.active_bindings.keys() - {"ctrl+c"})))
            case ["key"]:
                self.key(chance.choice(KEYS))
            case ["click"]:
                for kind in (events.MouseDown, events.MouseUp) * chance.choice((1, 1, 2)):
                    self.mouse(kind, place)
            case ["drag"]:
                end = self.place()
                self.mouse(events.MouseDown, place)
                self.mouse(events.MouseMove, self.place())
                self.mouse(events.MouseMove, end)
                self.mouse(events.MouseUp, end)
            case ["roll"]:
                kinds = events.MouseMove, events.MouseScrollUp, events.MouseScrollDown
                self.mouse(chance.choice(kinds), place, button=0)
            case ["size"]:
                self.resize(chance.choice(SIZES))

    async def let_it_draw(self):
        await self.table.pilot.pause(0)
        if self.app.return_code is None:
            self.app._check_resize()
            await self.table.pilot.pause(0)
            assert self.table.strips

    async def play(self, last_key, patience, bursts):
        if last_key:
            self.key(last_key)
        # These arrive before the screen has loaded.
        for key in self.chance.sample(ARROWS, len(ARROWS)):
            self.key(key)
        self.resize(self.chance.choice(SIZES))
        self.act()
        await settle(self.table, patience)
        for size in (self.chance.choice(SIZES[5:]), SIZES[0]):
            self.resize(size)
            await self.let_it_draw()
        for _ in range(bursts):
            if self.app.return_code is not None:  # Quit can be clicked.
                return
            for _ in range(self.chance.randint(1, 6)):
                self.act()
            await self.let_it_draw()
            if bursts > 10:
                await asyncio.sleep(self.chance.choice((0, 0, 0.02, 0.1)))


@pytest.fixture(autouse=True)
def nowhere_else_to_write(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)


async def test_random_input_ends_the_game_on_no_screen(little_effort):
    routes, failures = await route_to_every_screen(), []
    for round in rounds():
        for screen, route in routes.items():
            chance, monkey = random.Random(f"{round} {screen.__name__}"), None
            animations = chance.choice(("none", "full")) if round else "none"
            before, last_key = Route(route.start, route.keys[:-1]), "".join(route.keys[-1:])
            try:
                async with following(before, animations=animations) as table:
                    monkey = Monkey(table, chance)
                    await monkey.play(last_key, route.start.patience, 40 if round else 3)
            except Exception as error:
                error.add_note(f"Round {round}, {route}, and then: {monkey and monkey.done}")
                failures.append(error)
    if failures:
        raise ExceptionGroup("the monkey broke the game", failures)
