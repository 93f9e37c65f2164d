"""`dominoes replay`: the viewer, or with --json a report of each record."""

import argparse
import glob
import json
import sys
from pathlib import Path
from typing import Any

from ..engine import (
    CalledMuggins,
    Dealt,
    DominoesError,
    Drew,
    Event,
    HandEnded,
    Match,
    MatchEnded,
    Passed,
    Played,
    Scored,
    Wiped,
)
from ..language import tr
from ..play.replay import Replay
from ..records import Record, RecordError
from ..records.files import about, read_limited
from ..records.format import parse_unchecked
from ..ui.launch import launch
from .terminal import require_terminal
from .waiting import progress_shown, read_record, warn_about


def run(args: argparse.Namespace) -> int:
    if not args.json:
        return _view(args.files)
    status = 0
    for file in _expanded(args.files):
        try:
            with progress_shown():
                record = parse_unchecked(read_limited(Path(file)))
                line = report(record)
            warn_about(file, record)
        except RecordError as error:
            line, status = {"error": about(file, error)}, 1
            print(f"dominoes: {line['error']}", file=sys.stderr)
        print(json.dumps(line), flush=True)
    return status


def _expanded(given: list[str]) -> list[str]:
    """Windows shells leave `*.json` to the program. No file there has `*` or `?` in its name."""
    if sys.platform != "win32":
        return given
    found = (sorted(glob.glob(each.replace("[", "[[]"))) or [each] for each in given)  # noqa: PTH207
    return [file for files in found for file in files]


def open_replay(given: list[str]) -> tuple[Replay, tuple[str, ...]]:
    """The one record that a viewer opens, and its warnings."""
    file, *others = _expanded(given)
    if others:
        raise DominoesError(tr("the viewer opens one file; add --json to report on several"))
    record = read_record(file)
    if not record.hands:
        raise DominoesError(
            about(file, tr("nothing has been dealt, so there is nothing to replay"))
        )
    with progress_shown():
        return Replay(record), record.warnings


def _view(files: list[str]) -> int:
    replay, warnings = open_replay(files)
    require_terminal()

    return launch(replay, warnings)


def report(record: Record) -> dict[str, Any]:
    match, events = Match.start(record.rules), []
    for step in record.replay():
        match = step.match
        events += [_event(event) for event in step.events]
    return {
        "events": events,
        "scores": match.scores,
        "turn": match.turn,
        "legal": [] if match.turn is None else [str(move) for move in match.legal_moves()],
        "winner": match.winner,
    }


def _event(event: Event) -> dict[str, Any]:
    match event:
        case Dealt(hand, leader):
            return {"event": "deal", "hand": hand, "leader": leader}
        case Played(seat, tile, end, count, call):
            play = {"event": "play", "seat": seat, "tile": str(tile), "end": end, "count": count}
            return play if call is None else {**play, "call": call}
        case Drew(seat):
            return {"event": "draw", "seat": seat}
        case Passed(seat):
            return {"event": "pass", "seat": seat}
        case CalledMuggins(seat, right):
            return {"event": "muggins", "seat": seat, "right": right}
        case Scored(seat, points, bonus):
            score = {"event": "score", "seat": seat, "points": points}
            return {**score, "bonus": bonus} if bonus else score
        case Wiped(scores):
            return {"event": "wipe", "scores": scores}
        case HandEnded(reason, winner, points):
            return {"event": "hand_end", "reason": reason, "winner": winner, "points": points}
        case MatchEnded(winner):
            return {"event": "match_end", "winner": winner}
