"""`dominoes review`: the decisions of a record's finished hands, and its luck and skill."""

import argparse
import json
from collections.abc import Sequence
from dataclasses import replace

from ..coach.review import Decision, HandReview, Review, account_of, luck_of, skill_of
from ..language import tr
from ..plain.words.review import review_pages
from ..play.replay import Replay
from ..records import RecordError
from ..records.files import about
from ..words.reasons import reason_words
from .hint import option_json, reason_json
from .waiting import progress_shown, read_record


def run(args: argparse.Namespace) -> int:
    record = read_record(args.file)
    if not record.hands:
        raise RecordError(
            about(args.file, tr("nothing has been dealt, so there is nothing to review"))
        )
    with progress_shown():
        review = Review(Replay(replace(record, let_go=True)))
        hands, seats = list(review.hands()), review.everyone if args.all else review.people
        if args.json:
            lines = [json.dumps(_report(review, hands, seats))]
        else:
            lines = [line for page in review_pages(review, hands, seats) for line in page]
    print(*lines, sep="\n")
    return 0


def _report(review: Review, hands: Sequence[HandReview], seats: Sequence[int]) -> dict[str, object]:
    sides = range(review.rules.sides)
    skills = [skill_of(seat, hands) for seat in review.everyone]
    return {
        "hands": [_hand(hand, seats) for hand in hands],
        "luck": _rounded([luck_of(side, hands).chance for side in sides]),
        "points": [account_of(side, hands)._asdict() for side in sides if hands],
        "skill": [
            {key: round(figure, 3) for key, figure in skill._asdict().items()} for skill in skills
        ],
    }


def _hand(hand: HandReview, seats: Sequence[int]) -> dict[str, object]:
    return {
        "hand": hand.number,
        "before": _rounded(hand.before),
        "after": _rounded(hand.after),
        "luck": _rounded([each.chance for each in hand.luck]),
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
        **reason_json(grade.reason),
        "options": [option_json(option) for option in grade.options],
    }


def _rounded(chances: Sequence[float]) -> list[float]:
    return [round(chance, 3) for chance in chances]
