"""`dominoes review`: the decisions of a record's finished hands, and its luck and skill."""

import argparse
import json
from collections.abc import Sequence

from ..coach.review import Decision, HandReview, Review, luck_of, skill_of
from ..play.replay import Replay
from ..records import RecordError
from ..records.files import about
from ..words.reasons import reason_words
from ..words.review import review_pages
from .hint import option_json, why_json
from .waiting import progress_shown, read_record


def run(args: argparse.Namespace) -> int:
    record = read_record(args.file)
    if not record.hands:
        raise RecordError(about(args.file, "nothing has been dealt, so there is nothing to review"))
    with progress_shown():
        review = Review(Replay(record, calls_closed=True))
        if args.json:
            lines = [json.dumps(_report(review, review.everyone if args.all else review.people))]
        else:
            lines = [line for page in review_pages(review, args.all) for line in page]
    print(*lines, sep="\n")
    return 0


def _report(review: Review, seats: Sequence[int]) -> dict[str, object]:
    hands = list(review.hands())
    skills = [skill_of(seat, hands) for seat in review.everyone]
    return {
        "hands": [_hand(hand, seats) for hand in hands],
        "luck": _rounded([luck_of(side, hands) for side in range(review.rules.sides)]),
        "skill": [
            {key: round(figure, 3) for key, figure in skill._asdict().items()} for skill in skills
        ],
    }


def _hand(hand: HandReview, seats: Sequence[int]) -> dict[str, object]:
    return {
        "hand": hand.number,
        "before": _rounded(hand.before),
        "after": _rounded(hand.after),
        "luck": _rounded(hand.luck),
        "turns": [
            {"seat": each.scene.view.seat, "move": str(each.move), "win": round(each.win, 3)}
            for each in hand.moments_of(seats)
        ],
        "decisions": [_decision(decision) for decision in hand.decisions(seats)],
    }


def _decision(decision: Decision) -> dict[str, object]:
    scene, grade = decision
    return {
        "seat": scene.view.seat,
        **option_json(grade.played),
        "lost": round(grade.lost, 3),
        "best": str(grade.best),
        "reason": reason_words(scene.view, scene.names, grade.reason),
        "why": why_json(grade.reason),
        "options": [option_json(option) for option in grade.options],
    }


def _rounded(chances: Sequence[float]) -> list[float]:
    return [round(chance, 3) for chance in chances]
