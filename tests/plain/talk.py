"""The typed game in this process, answered by a script or by a player who only listens."""

import io
import re
from contextlib import redirect_stdout
from unittest.mock import patch

from dominoes_tui.cli import main
from dominoes_tui.records import dump_record, load_record

TILE = r"\b\d-\d\b"


class Keyboard:
    """Standard input. `answer` is given all that was written since its last line."""

    def __init__(self, output, answer):
        self.output, self.answer, self.replies = output, answer, []

    def heard(self):
        self.replies.append(self.output.getvalue())
        self.output.seek(0)
        self.output.truncate()
        return self.replies[-1]

    def readline(self, _):
        assert self.heard().endswith("> ")
        line = self.answer(self.replies[-1])
        return "" if line is None else f"{line}\n"


def converse(args, answer):
    """What was written before the first line, and after each."""
    output = io.StringIO()
    keyboard = Keyboard(output, answer)
    with patch("sys.stdin", keyboard), redirect_stdout(output):
        assert main(["--plain", *map(str, args)]) == 0
    keyboard.heard()
    return keyboard.replies


def typing(args, *lines):
    script = iter(lines)
    return converse(args, lambda _: next(script, None))


def on_disk(home, record):
    home.mkdir(exist_ok=True)
    path = home / "position.json"
    path.write_bytes(dump_record(record))
    return path


def resumed(home, record, *lines):
    return typing(["resume", on_disk(home, record)], *lines)


def saved(home):
    return load_record(max((home / "matches").glob("*.json"), key=lambda p: p.stat().st_mtime_ns))


def moves_saved(home):
    return [str(move) for move in saved(home).hands[-1].moves]


def by_ear(heard, chance):
    """The next line of someone who knows nothing but what the game has just said."""
    prompt = heard.rpartition("\n")[2]
    if offered := re.search(r"^Your moves: (.*)\.$", heard, re.MULTILINE):
        return chance.choice(offered[1].split(", "))
    if "rematch" in prompt:
        return None
    if asked := re.search(r"Type (show|next|muggins or pass)> ", prompt):
        return chance.choice(asked[1].split(" or "))
    return "moves"
