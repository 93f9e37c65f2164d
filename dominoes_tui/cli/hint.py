"""`dominoes hint`: the move a computer player would make for the seat to move."""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import BinaryIO

from ..coach.grading import advise
from ..coach.holds import who_holds
from ..coach.known import follow
from ..coach.reasons import Fact, Reason
from ..coach.weighing import Option
from ..engine import DominoesError, Level, Move, Player, View
from ..engine.errors import quoted
from ..language import tr
from ..plain.reading import read_move
from ..play.driver import decide, next_to_act
from ..records import Record, RecordError, parse_record
from ..records.files import LARGEST_FILE, about, read_limited
from ..records.format import is_position
from ..records.position import parse_position
from ..words.advice import about_asked, verdict_words
from ..words.reasons import reason_words
from .waiting import progress_shown, warn_about

_WORTH_UNIT = "points of lead to expect"


def run(args: argparse.Namespace) -> int:
    if args.file != "-":
        try:
            with progress_shown():
                table = _read(read_limited(Path(args.file)), args.file)
            print(_answer(*table, args))
        except DominoesError as error:
            raise RecordError(about(args.file, error)) from None
        return 0
    if sys.stdin is None:
        raise DominoesError("standard input is closed")
    status = 0
    for number, line in enumerate(_lines(sys.stdin.buffer), 1):
        if line.isspace() and len(line) <= LARGEST_FILE:
            continue
        try:
            answer = _answer(*_read(line, f"standard input, line {number}"), args)
        except DominoesError as error:
            message = f"standard input, line {number}: {error}"
            print(f"dominoes: {message}", file=sys.stderr)
            answer, status = json.dumps({"error": message}), 1
        print(answer, flush=True)
    return status


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Each line, cut just past the size limit so that one without end cannot fill the memory."""
    while line := stream.readline(LARGEST_FILE + 1):
        yield line
        while line and not line.endswith(b"\n"):
            line = stream.readline(LARGEST_FILE)


def _read(data: bytes, source: str) -> tuple[View, Sequence[Player]]:
    """From a record or a position, what the seat to move can see."""
    if not is_position(data):
        record = parse_record(data)
        warn_about(source, record)
        return _view_to_move(record), record.players
    position = parse_position(data)
    view, players = follow(position)[-1].view, position.players
    if view.turn not in (None, view.seat):
        told = {"who": players[view.turn or 0].name, "name": players[position.seat].name}
        raise DominoesError(tr("it is {who}'s turn, and only {name}'s tiles are known", **told))
    if view.turn is None and not view.muggins:
        raise DominoesError(tr("the hand is over, so nobody is to move"))
    return view, players


def _view_to_move(record: Record) -> View:
    match = record.match()
    if match.winner is not None:
        raise DominoesError(tr("the match is over, so nobody is to move"))
    if match.hand is None:
        raise DominoesError(tr("nothing has been dealt, so nobody is to move"))
    if (seat := next_to_act(match, record.let_go)) is not None:
        view = match.view(seat)
        if view.turn is not None or decide(view, Level.EXPERT):
            return view
    raise DominoesError(tr("the hand is over, so nobody is to move"))


def _answer(view: View, players: Sequence[Player], args: argparse.Namespace) -> str:
    assert view.seat is not None
    names = [player.name for player in players]
    hint = advise(view, args.level, args.seed, _asked(view, args.move))
    reason = f"{reason_words(view, names, hint.reason)} {about_asked(view, hint)}".rstrip()
    if args.json:
        options = [option_json(option) for option in hint.options]
        answer: dict[str, object] = {
            "move": str(hint.move),
            "seat": view.seat,
            "win": round(hint.win, 3),
        }
        answer |= {"reason": reason, **reason_json(hint.reason)}
        answer["holds"] = {str(tile): each for tile, each in who_holds(view).tiles.items()}
        return json.dumps({**answer, "options": options, "unit": _WORTH_UNIT})
    width = max(len(str(each.move)) for each in hint.options)
    ranked = (
        f"  {each.move!s:{width}}  {verdict_words(view.rules, each)}" for each in hint.options
    )
    return "\n".join([f"{names[view.seat]}: {hint.move}", reason, *ranked])


def _asked(view: View, text: str | None) -> list[Move]:
    """What `--move` names: one move, or a tile on each end that it fits."""
    if text is None:
        return []
    named = read_move(text, view)
    if not (named and all(map(view.allows, named))):
        legal = ", ".join(map(str, view.legal))
        raise DominoesError(
            tr("{text} is not a move here: choose {legal}", text=quoted(text), legal=legal)
        )
    return named


def reason_json(reason: Reason) -> dict[str, object]:
    why = [dict(zip(("what", "best", "other"), each, strict=False)) for each in reason.figures]
    return {"why": why, "facts": [*map(_fact_json, reason.facts)]}


def _fact_json(fact: Fact) -> dict[str, object]:
    told = fact._asdict() | {"move": str(fact.move), "tile": fact.tile and str(fact.tile)}
    return {key: value for key, value in told.items() if value is not None}


def option_json(option: Option) -> dict[str, object]:
    return {
        "move": str(option.move),
        "worth": option.worth,
        "win": round(option.win, 3),
        "cost": option.cost,
        "verdict": option.verdict,
    }
