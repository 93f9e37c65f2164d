"""Two ways to have the typed game say all that it can: random lines, and a fixed tour."""

import ast
import io
import os
import random
import re
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple

from dominoes_tui import plain
from dominoes_tui.cli import main
from dominoes_tui.engine import Rules
from dominoes_tui.plain.console import Console
from dominoes_tui.plain.setup import Setup
from dominoes_tui.plain.words.commands import COMMANDS
from dominoes_tui.play.names import COMPUTER_NAMES
from dominoes_tui.records import dump_record
from dominoes_tui.records.settings import Settings
from tests.plain.talk import on_disk, typing
from tests.plain.test_table import ALONE
from tests.positions import NAMES, random_record, recorded
from tests.records.saves import saved
from tests.training.matches import BLUNDER
from tests.ui.sitting import fresh

ODD = [
    "",
    "",
    "0",
    "-1",
    "99999999999999999999",
    "[/b]",
    "{0} %s",
    "\x00",
    "٣",
    "ñ",
    "?",
    "~",
    "6-",
]
RECORDS = [
    fresh("block", "Ann", "Bo"),
    recorded("sniff", "4-1", "6-2", claim=True, play="4-1"),
    recorded("block", "5-3 5-2", "3-2 1-1", play="5-3, 3-2 right, 5-2 left", target=1, bots=[1]),
    recorded("draw", "6-6 5-4", "3-1 2-2", draws="4-3", drawing="one", play="6-6"),
]
ENTERED = [
    "sniff",
    "Ann, Bo",
    "",
    "",
    "",
    "",
    "65 64 44 31 20 11 10",
    "65",
    "65",
    "61",
    "draw",
    "55",
    "10",
    "50",
    "5",
]
_PLAYED_OUT = [
    ("all-fives", 2, {"hand_size": 4}),
    ("sniff", 3, {"claim": True, "hand_size": 3}),
    ("fives-and-threes", 2, {"target": 10}),
    ("block", 2, {"subtract_own": True, "hand_size": 3}),
    ("puerto-rican", 4, {}),
    ("dominican", 4, {}),
    ("jamaican", 4, {}),
]


def places_that_ask():
    """Each call of `ask` or `ask_move`, as its file and line."""
    return {
        (str(path), node.lineno)
        for path in Path(plain.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and re.search(r"(^|[._])ask(_move)?$", ast.unparse(node.func))
    }


class Monkey(io.StringIO):
    """A terminal's input and output. It types what it hears, commands, tiles and rubbish."""

    def __init__(self, seed, first_lines, lines):
        super().__init__()
        self.chance, self.asked_from, self.heard = random.Random(seed), set(), []
        self.first_lines, self.lines_left, self.typed = list(first_lines), lines, []
        self.lines_left += len(first_lines)

    def isatty(self):
        return True

    def fileno(self):
        return 1

    def readline(self, _):
        frame = sys._getframe()
        while frame := frame.f_back:
            self.asked_from.add((frame.f_code.co_filename, frame.f_lineno))
        heard = self.getvalue()
        self.heard.append(heard)
        self.seek(0)
        self.truncate()
        assert heard.endswith("> ")
        self.lines_left -= 1
        self.typed.append(self.first_lines.pop(0) if self.first_lines else self.line_for(heard))
        return f"{self.typed[-1]}\n" if self.lines_left > 0 else ""

    def line_for(self, heard):
        pick = self.chance.choice
        words = re.findall(r"[\w-]+", heard)
        tiles = re.findall(r"\d-\d", heard) or ["draw"]
        first = pick(pick([[*COMMANDS], words[-8:], tiles, tiles, ODD]))
        line = f"{first} {pick(pick([[''], [''], ['1', '2'], words, ODD]))}"
        return "" if first == "quit" and self.lines_left > 10 else line


def starts(folder):
    """Each command that setup knows, its questions, some positions, and nowhere to save."""
    yield from (([], [name], True) for name in Setup(Console(Settings())).commands())
    yield [], ["delete 1"], True
    yield [], ["", "", "", ""], True
    yield [], ["latin", "Ann and Bo"], True
    yield ["analyse"], ENTERED, True
    for number, record in enumerate(RECORDS):
        path = folder / f"{number}.json"
        path.write_bytes(dump_record(record))
        yield ["resume", str(path)], ["show", "draw"], True
    yield ["resume", str(path)], ["quit"], False


class Visit(NamedTuple):
    """One run of the game. `heard[n]` came before `typed[n]`, and the last after them all."""

    typed: list
    heard: list
    errors: str
    status: int
    could_save: bool
    asked_from: set


def visit_every_prompt(folder, monkeypatch, rounds=1, lines=60):
    """A visit from each start, in the language of the environment. Use `little_effort` with it."""
    monkeypatch.chdir(folder)
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.setattr("dominoes_tui.plain.console._input_waiting", lambda: False)
    monkeypatch.setattr("os.get_terminal_size", lambda _: os.terminal_size((80, 24)))
    for seed, (args, first_lines, can_save) in enumerate([*starts(folder)] * rounds):
        home = folder / f"home{seed}"
        (home / "matches").mkdir(parents=True)
        for number, record in enumerate(RECORDS):
            (home / "matches" / f"{number}.json").write_bytes(dump_record(record))
        monkeypatch.setenv("DOMINOES_HOME", str(home if can_save else home / "matches/0.json"))
        monkey = Monkey(seed, first_lines, lines)
        monkeypatch.setattr("sys.stdin", monkey)
        with redirect_stdout(monkey), redirect_stderr(io.StringIO()) as errors:
            status = main(["--plain", *args])
        heard = [*monkey.heard, monkey.getvalue()]
        yield Visit(monkey.typed, heard, errors.getvalue(), status, can_save, monkey.asked_from)


def hear_everything(home):
    """All that is said on a tour of every command, and of whole hands under many rules."""
    for number, record in enumerate(RECORDS):
        saved(f"{number}.json", record)
    saved("blunder.json", BLUNDER)
    asked = [name for name in COMMANDS if name not in ("quit", "done", "new", "speech", "export")]
    asked += [
        "help all",
        "hint",
        "watch",
        "hint all",
        "tracker 5",
        "show 5",
        "sheet 1",
        "sheet 9",
        "61",
        "64",
    ]
    at_the_table = [name for name in asked if name not in ("undo", "next")]
    tours = [
        (
            [],
            ["games", "matches", "standings", "standings Ann", "help all", "settings", "delete 1"],
        ),
        ([], ["1", "latin", "Ann and Bo", "", "0", "", "rules", "love", "love yes", "set 1", "1"]),
        ([], ["learn", *["1", "tracker", "skip"] * 12]),
        (["puzzles"], ["theme", "hint", "61", "", "pass", "moves"]),
        (["puzzles", "--theme", "endgame"], ["game", "hint", "game latin", "hint", "60", ""]),
        (["progress"], ["deals", "game", "game draw", "player", "grade"]),
        (["analyse"], [*ENTERED, "back", "hint", "try", "done", "66", "undo", "dealt", "help all"]),
        (["daily", "--date", "2026-01-01"], ["61", "next"]),
        (["resume", on_disk(home, ALONE)], [*at_the_table, "52", "2", "undo", "next"]),
    ]
    for args, lines in tours:
        yield from typing(args, *lines)
    for game, seats, house in _PLAYED_OUT:
        record = random_record(1, Rules.of(game, seats, house), most_hands=2)
        steps = [""] * sum(len(hand.moves) + 1 for hand in record.hands)
        looks = ["rules", "racks", "line", "ends", "tracker", "sheet 1", "score", "back"]
        reviewed = ["review 1", "watch 1", "held 1"] if game == "all-fives" else []
        yield from typing(["replay", on_disk(home, record)], *steps, *looks, *reviewed)


def english_in(line):
    """Latin words, but for names, what was typed, and commands for the shell."""
    line = re.sub(r"(?<!\w)'.*?'|dominoes (resume|daily).*|\S*/\S*|\S+\.json", "", line)
    line = line.replace("For English, type English.", "")
    return {*re.findall(r"[A-Za-z]{2,}", line)} - {*NAMES, "English", "Expert", *COMPUTER_NAMES}
