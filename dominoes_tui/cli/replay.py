"""`dominoes replay`: the viewer, or with --json a report of each record."""

import argparse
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
from ..records import Record, RecordError, load_record
from ..records.files import about, read_limited
from ..records.format import parse_unchecked
from .terminal import require_terminal


def run(args: argparse.Namespace) -> int:
    if not args.json:
        return _view(args.files)
    status = 0
    for file in args.files:
        try:
            line = report(parse_unchecked(read_limited(Path(file))))
        except RecordError as error:
            line, status = {"error": about(file, error)}, 1
            print(f"dominoes: {line['error']}", file=sys.stderr)
        print(json.dumps(line), flush=True)
    return status


def _view(files: list[str]) -> int:
    if len(files) > 1:
        raise DominoesError("the viewer opens one file; add --json to report on several")
    record = load_record(files[0])
    if not record.hands:
        raise DominoesError(
            about(files[0], "nothing has been dealt, so there is nothing to replay")
        )
    require_terminal()

    from ..ui.launch import launch

    return launch(record)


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
