"""Captures one table in a real kitty and a real xterm: python -m screenshots.capture

See window.py for what it needs.
"""

import os
import tempfile
from dataclasses import replace
from itertools import count
from pathlib import Path

from dominoes_tui.records import dump_record
from tests.ui.sitting import fresh, players

from .make import FOLDER, MEDIUM, played
from .window import window

PLAYERS = ("Ann", "Bo:strong", "Cy:expert", "Di:casual")


def inviting(view):
    """Ann's turn, with four arms open and a tile that scores."""
    arms = {laid.end for laid in view.line.laid}
    busy = view.hand > 1 and len(view.line.laid) >= 12 and len(arms) == 5
    return busy and view.turn == 0 and len(view.rack) >= 4 and any(map(view.points, view.plays))


def position():
    """Played with every rack in view, and then three of the seats are given to the computer."""
    starts = (fresh("all-fives", *"ABCD", seed=seed, teams=True, hand_size=7) for seed in count())
    records = (played(start, inviting) for start in starts)
    record = next(record for record in records if record.match().winner is None)
    return replace(record, players=tuple(players(*PLAYERS)))


def main():
    record = position()
    for terminal in ("kitty", "xterm"):
        with tempfile.TemporaryDirectory() as home:
            os.environ["DOMINOES_HOME"] = home
            path = Path(home) / "match.json"
            path.write_bytes(dump_record(record))
            with window(terminal, "resume", path, size=MEDIUM) as table:
                table.still().save(FOLDER / f"{terminal}.png", optimize=True)


if __name__ == "__main__":
    main()
