"""A review in sentences: for `dominoes review`, the typed game and the review screen."""

from collections.abc import Iterator, Sequence

from ..coach.review import Decision, HandReview, Review, Skill, luck_of, skill_of
from ..engine import Move, Play
from .advice import figures, grade_note, percent, points_words
from .grammar import listed
from .reasons import short_move
from .results import result, side_names
from .spoken import describe

NOTHING_TO_REVIEW = "No hand is finished yet, so there is nothing to review."
LUCK_AND_SKILL, LUCK = "Luck and skill", "Deals and draws"
HINDSIGHT = "Luck is judged with hindsight; a choice never is."
THE_REST = "The rest is how guesses at the hidden tiles turned out."

RANKED = 3


def review_pages(review: Review, everyone: bool = False) -> Iterator[list[str]]:
    """The lines about each hand, about each of its decisions, and then about luck and skill."""
    hands, seats = [], review.everyone if everyone else review.people
    for hand in review.hands():
        hands.append(hand)
        yield [*_hand_lines(review, hand, seats)]
        yield from ([*_decision_lines(decision)] for decision in hand.decisions(seats))
    yield [*luck_and_skill(review, hands)] if hands else [NOTHING_TO_REVIEW]


def _hand_lines(review: Review, hand: HandReview, seats: Sequence[int]) -> Iterator[str]:
    yield f"Hand {hand.number}. {result(hand.ending)}."
    for seat in seats:
        side = review.rules.side_of(seat)
        wins = [moment.win for moment in hand.moments_of([seat])]
        path = ", ".join(map(percent, [hand.before[side], *wins, hand.after[side]]))
        yield f"{review.names[seat]}'s win chance, turn by turn: {path}."


def _decision_lines(decision: Decision) -> Iterator[str]:
    view, grade = decision.scene.view, decision.grade
    assert view.seat is not None
    note = grade_note(decision, f"{decision.scene.names[view.seat]} chose")
    yield f"{note.title}."
    if grade.cost:
        held = f"Rack {listed(decision.scene.rack)}."
        yield f"  {describe.ends(view)} {held}" if view.line.laid else f"  {held}"
        yield f"  {note.text}"
    ranked = (
        f"{short_move(view, option.move)}{_call(option.move)}, {figures(view.rules, option)}"
        for option in grade.options[:RANKED]
    )
    yield f"  Top moves: {'; '.join(ranked)}."


def _call(move: Move) -> str:
    return f" calling {move.call}" if isinstance(move, Play) and move.call else ""


def luck_and_skill(review: Review, hands: Sequence[HandReview]) -> Iterator[str]:
    yield f"{LUCK_AND_SKILL}. {HINDSIGHT}"
    for side, name in enumerate(side_names(review.rules, review.names)):
        yield f"{name}: {journey(side, hands)}. {LUCK} {luck_words(luck_of(side, hands))}."
        for seat in review.rules.seats_of(side):
            yield f"  {skill_label(review.names[seat])} {skill_summary(skill_of(seat, hands))}."
    yield THE_REST


def journey(side: int, hands: Sequence[HandReview]) -> str:
    return f"win chance {percent(hands[0].before[side])} to {percent(hands[-1].after[side])}"


def luck_words(luck: float) -> str:
    if not round(luck * 100):
        return "came out even"
    return f"{'gave' if luck > 0 else 'took'} {abs(luck):.0%}"


def skill_label(name: str) -> str:
    return f"{name}'s choices"


def skill_summary(skill: Skill) -> str:
    if not skill.decisions:
        return "were all forced"
    cost = f"{skill.lost:.1%} ({points_words(skill.cost)})" if skill.cost else "nothing"
    return f"cost {cost}, accuracy {skill.accuracy:.0f}%"
