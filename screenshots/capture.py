"""Captures this folder's pictures in real terminals: python -m screenshots.capture [NAME ...]

Needs Xvfb, xdotool, the DejaVu Sans Mono font, xfce4-terminal, and kitty 0.28 or later (or its
path in KITTY).
"""

import json
import sys
import tempfile
from dataclasses import dataclass, field, replace
from itertools import count
from operator import attrgetter
from pathlib import Path

from dominoes_tui.bots import choose_move
from dominoes_tui.engine import Level, Match, Player, Rules
from dominoes_tui.records import Record, dump_record

from .window import window

FOLDER = Path(__file__).parent
PAIR = (Player("Ann"), Player("Bo", Level.EXPERT))
FOUR = (Player("Ann"), *(Player(name, Level.STRONG) for name in ("Bo", "Cy", "Di")))
CLUB = (Player("Toña"), *(Player(name, Level.STRONG) for name in ("Beto", "Caro", "Nando")))
FRIENDS = (Player("Ann"), Player("Zoë"), Player("Kit"))


def positions(rules, players, seed):
    """A match played by the book, with its record, after each step but the last."""
    match, record = Match.start(rules), Record.start(rules, players, seed)
    while match.winner is None:
        if match.hand:
            yield match, record
        if match.turn is None:
            deal = match.shuffle(seed)
            (match, _), record = match.deal(deal), record.with_deal(deal)
        else:
            move = choose_move(match.view(match.turn), Level.CASUAL)
            (match, _), record = match.play(move), record.with_move(move)


def position(game, players, wanted, **house):
    """The first record, seed by seed, in which the first player's view is as wanted."""
    rules = Rules.of(game, len(players), house)
    every = (each for seed in count() for each in positions(rules, players, seed))
    return next(record for match, record in every if wanted(match.view(0)))


def choosing(laid, arms=2):
    """The first player's turn in a later hand, with a choice of tiles."""

    def wanted(view):
        shape = len(view.line.laid) == laid and len({each.end for each in view.line.laid}) > arms
        choice = view.turn == 0 and len(view.rack) >= 4 and len({p.tile for p in view.plays}) > 1
        return view.hand > 1 and shape and choice

    return wanted


def scoring(laid, arms):
    """As `choosing`, and the highest tile that fits, which is selected first, scores."""

    def wanted(view):
        return (
            choosing(laid, arms)(view)
            and view.points(max(view.plays, key=attrgetter("tile"))) >= 15
        )

    return wanted


def last_tile(view):
    return view.turn == 0 and any(map(view.wins, view.plays))


def between_hands(view):
    return view.turn is None and view.hand == 3 and min(view.scores) > 50


@dataclass(frozen=True)
class Shot:
    start: Record | str = ""
    """A match to resume, or the command's arguments."""
    keys: str = ""
    size: tuple[int, int] = (80, 24)
    terminal: str = "xfce4-terminal"
    settings: dict = field(default_factory=dict)

    def take(self):
        with tempfile.TemporaryDirectory() as folder:
            home = Path(folder)
            (home / "settings.json").write_text(json.dumps({"language": "en", **self.settings}))
            if isinstance(self.start, Record):
                (home / "match.json").write_bytes(dump_record(self.start))
                args = ["resume", home / "match.json"]
            else:
                args = self.start.split()
            options = {"size": self.size, "DOMINOES_HOME": folder, "XDG_CONFIG_HOME": folder}
            with window(self.terminal, *args, **options) as game:
                image = game.still(seconds=5)  # Picture tiles come after the first frame.
                for key in self.keys.split():
                    game.press(key)
                    image = game.still()
                return image


def shots():
    table = Shot(position("all-fives", PAIR, scoring(laid=9, arms=3)))
    sheet = Shot(position("all-fives", PAIR, between_hands))
    partners = position("all-fives", FOUR, scoring(laid=12, arms=4), teams=True, hand_size=7)
    return {
        "xfce4-terminal": table,
        "kitty": Shot(partners, size=(120, 40), terminal="kitty"),
        "setup": Shot(),
        "sheet": replace(sheet, keys="space"),
        "ending": Shot(position("draw", FRIENDS, last_tile, target=40), "space Return Return"),
        "hint": Shot(position("dominican", FOUR, choosing(laid=10)), "h h"),
        "review": replace(sheet, keys="v z"),
        "hand-over": Shot(position("draw", FRIENDS, choosing(laid=9))),
        "spanish": Shot(
            position("dominican", CLUB, choosing(laid=12)), settings={"language": "es"}
        ),
        "partners": Shot(partners, size=(120, 40)),
        "lesson": Shot(keys="l"),
        "analyse": Shot(
            "analyse", "Down A n n comma B o Return " + " ".join("6453443220111064") + " 6 1 1 0"
        ),
        "puzzle": Shot("puzzles --theme score"),
        "light": replace(table, settings={"theme": "light"}),
        "ascii": replace(table, settings={"ascii": True}),
    }


def main(names):
    for name, shot in shots().items():
        if name in names or not names:
            shot.take().save(FOLDER / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main(sys.argv[1:])
