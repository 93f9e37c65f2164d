"""The short words of the review screen."""

from collections.abc import Sequence

from ...coach.grading import Grade
from ...coach.review import Decision, HandReview, Moment, skill_of
from ...coach.review_cursor import ReviewCursor
from ...coach.tracker import track
from ...coach.weighing import Option, Verdict
from ...engine import Move, Play, View
from ...play.scene import Scene
from ...words.advice import percent, points_words
from ...words.grammar import counted, listed
from ...words.moves import move_words
from ...words.reasons import reason_words
from ...words.results import result, side_names
from ...words.review import HINDSIGHT, NOTHING_TO_REVIEW, RANKED, THE_REST

HAND_BY_HAND = "hand    win chance      luck   choices"


def heading(cursor: ReviewCursor) -> str:
    """Where the cursor is, and how far the work has got."""
    parts = []
    if hand := cursor.hand:
        parts += [f"Hand {hand.number}", f"decision {cursor.place + 1} of {len(cursor.listed)}"]
        parts += [result(hand.ending)] if cursor.complete else []
    elif cursor.hands:
        first, last = cursor.hands[0].number, cursor.hands[-1].number
        parts.append(f"Hand {first}" if first == last else f"Hands {first} to {last}")
    if not cursor.complete:
        parts.append(f"reviewing hand {len(cursor.hands) + 1:,} of {len(cursor.review.numbers):,}…")
    return " · ".join(parts)


def graph_title(cursor: ReviewCursor) -> str:
    rules, names = cursor.review.rules, cursor.review.names
    side = side_names(rules, names)[rules.side_of(cursor.seat)]
    wins = "win" if rules.teams else "wins"
    return f"Chance that {side} {wins} the match, from what {names[cursor.seat]} knew"


def list_title(cursor: ReviewCursor) -> str:
    return "YOUR DECISIONS" if len(cursor.seats) == 1 else "DECISIONS"


def whose(cursor: ReviewCursor, place: int) -> str:
    """The hand, where the list comes to a new one, and the player if there are several."""
    view = cursor.listed[place].scene.view
    assert view.seat is not None
    new_hand = not place or cursor.listed[place - 1].scene.view.hand != view.hand
    when = [f"hand {view.hand}"] if new_hand and len(cursor.review.numbers) > 1 else []
    return " · ".join([*when, cursor.review.names[view.seat]] if len(cursor.seats) > 1 else when)


def hand_by_hand(cursor: ReviewCursor, hand: HandReview) -> str:
    """A row under HAND_BY_HAND, for the side on the graph."""
    rules = cursor.review.rules
    side = rules.side_of(cursor.seat)
    lost = sum(skill_of(seat, [hand]).lost for seat in rules.seats_of(side))
    chance = f"{percent(hand.before[side])} → {percent(hand.after[side])}"
    return f"{hand.number:4}  {chance:>12}  {hand.luck[side]:+8.1%}  {-lost or 0:8.1%}"


def loss(grade: Grade) -> str:
    return f"-{grade.lost:.1%}" if grade.cost else ""


def fall(grade: Grade) -> str:
    before, after = percent(grade.options[0].win), percent(grade.played.win)
    return f"{before[:-1]} → {after}" if grade.cost and before != after else after


def tally(moments: Sequence[Moment], verdict: Verdict) -> str:
    times = sum(1 for moment in moments if moment.grade and moment.grade.verdict == verdict)
    return f"{times} {verdict}" if verdict in ("best", "good") else counted(times, verdict)


def top_moves(grade: Grade) -> list[tuple[int, Option]]:
    """Each with its rank. The played move takes the last place if it ranks lower."""
    ranked = list(enumerate(grade.options, 1))
    lower = [each for each in ranked[RANKED:] if each[1] is grade.played]
    return ranked[: RANKED - len(lower)] + lower


def placed(view: View, play: Play) -> str:
    """What goes beside a picture of the tile."""
    return move_words(view, play).removeprefix(str(play.tile)).lstrip(", ") or "as the lead"


def leaves(view: View, move: Move) -> str:
    if points := view.points(move):
        return f"scores {points}"
    return (
        f"ends {' '.join(map(str, view.line.after(move).numbers))}"
        if isinstance(move, Play)
        else ""
    )


def held(scene: Scene) -> tuple[str, str]:
    assert scene.view.seat is not None
    return f"{scene.names[scene.view.seat]} held", " ".join(map(str, scene.rack))


def around_the_table(scene: Scene) -> str:
    """`Bo 5 tiles, no 0 or 3 · Cy 3 tiles`."""
    view, said = scene.view, []
    lacks = [lack for lack in track(view).lacks if not lack.newer]
    for seat, size in enumerate(view.rack_sizes):
        numbers = sorted(number for lack in lacks if lack.seat == seat for number in lack.numbers)
        without = f", no {listed(numbers, 'or')}" if numbers else ""
        if seat != view.seat:
            said.append(f"{scene.names[seat]} {counted(size, 'tile')}{without}")
    return " · ".join(said)


def why(decision: Decision) -> str:
    scene, grade = decision
    cost = f" It cost {points_words(grade.cost)}." if grade.cost else ""
    return reason_words(scene.view, scene.names, grade.reason) + cost


def footnote(cursor: ReviewCursor) -> str:
    if cursor.hands:
        return f"{HINDSIGHT} {THE_REST}"
    return NOTHING_TO_REVIEW if cursor.complete else "Working through the first hand…"
