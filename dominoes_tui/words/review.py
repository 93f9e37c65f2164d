"""A review's words: for `dominoes review`, the typed game and the review's screens."""

from collections.abc import Iterator, Sequence

from ..coach.demonstration import Variation, demonstrate
from ..coach.grading import ranking
from ..coach.reasons import Reason
from ..coach.review import Decision, HandReview, Review, account_of, skill_of
from ..coach.tracker import track
from ..language import marked, said, tr, trn
from ..play.scene import Scene
from .advice import costs, grade_note, percent, points_words
from .grammar import listed, named_figure, neither, series
from .moves import turns
from .reasons import short_move
from .results import result, side_names
from .spoken import describe

NOTHING_TO_REVIEW = marked("No hand is finished yet, so there is nothing to review.")
LUCK_AND_SKILL = marked("Luck and skill")
ABOUT_LUCK = marked(
    "Luck is judged with hindsight; a choice never is. "
    "The rest is how guesses at the hidden tiles turned out."
)
ONE_WAY = marked("One way it could go")
HINDSIGHT = marked("Hindsight")
REALLY_HELD = marked("This is what everyone really held. The coach judged the move without it.")

RANKED = 3


def review_pages(
    review: Review, hands: Sequence[HandReview], seats: Sequence[int]
) -> Iterator[list[str]]:
    """The lines about each hand, about each of its decisions, and then about luck and skill."""
    number = 0
    for hand in hands:
        yield [*_hand_lines(review, hand, seats)]
        for decision in hand.decisions(seats):
            yield [*_decision_lines(number := number + 1, decision)]
    yield [*_account_lines(review, hands)] if hands else [tr(NOTHING_TO_REVIEW)]


def _hand_lines(review: Review, hand: HandReview, seats: Sequence[int]) -> Iterator[str]:
    yield tr("Hand {hand}.", hand=hand.number) + f" {result(hand.ending)}."
    for seat in seats:
        side = review.rules.side_of(seat)
        wins = [moment.win for moment in hand.moments_of([seat])]
        path = series(map(percent, [hand.before[side], *wins, hand.after[side]]))
        yield tr("{name}'s win chance, turn by turn: {path}.", name=review.names[seat], path=path)


def _decision_lines(number: int, decision: Decision) -> Iterator[str]:
    scene, grade, note = decision.scene, decision.grade, grade_note(decision)
    yield tr("Decision {number}.", number=number) + f" {note.title}."
    if grade.cost:
        rack = tr("Rack {tiles}.", tiles=listed(scene.rack))
        yield f"  {describe.ends(scene.view)} {rack}" if scene.view.line.laid else f"  {rack}"
        yield f"  {note.text}"
    yield f"  {costs(scene.view, ranking(grade.options)[:RANKED])}"


def account_rows(review: Review, hands: Sequence[HandReview], side: int) -> list[tuple[str, str]]:
    """Labels and figures. The last is the sum of the others."""
    luck, choices, rest, lead = account_of(side, hands)
    rows = [
        (tr("Deals and draws"), luck),
        *((_choices(review, hands, seat), points) for seat, points in enumerate(choices)),
        (tr("The rest"), rest),
        (tr("Lead gained"), lead),
    ]
    return [(label, points_words(review.rules, points, signed=True)) for label, points in rows]


def _choices(review: Review, hands: Sequence[HandReview], seat: int) -> str:
    skill, name = skill_of(seat, hands), review.names[seat]
    if not skill.decisions:
        return tr("{name}'s choices (all forced)", name=name)
    return tr("{name}'s choices (accuracy {mark}%)", name=name, mark=round(skill.accuracy))


def _account_lines(review: Review, hands: Sequence[HandReview]) -> Iterator[str]:
    yield f"{tr(LUCK_AND_SKILL)}. {tr(ABOUT_LUCK)}"
    rules = review.rules
    sides = sorted({rules.side_of(seat) for seat in review.people})
    for side in sides[:1] if rules.sides == 2 else sides:  # Two sides' figures mirror each other.
        yield tr("In points, for {side}:", side=side_names(rules, review.names)[side])
        yield from (f"  {label}: {points}." for label, points in account_rows(review, hands, side))


def known_at(scene: Scene) -> list[str]:
    """What a reason may rest on besides the line and the rack: `Bo 5 tiles, no 0 or 3`."""
    view, said = scene.view, []
    lacks = [lack for lack in track(view).lacks if not lack.newer]
    for seat, size in enumerate(view.rack_sizes):
        numbers = sorted(number for lack in lacks if lack.seat == seat for number in lack.numbers)
        name = scene.names[seat]
        if numbers:
            said.append(
                trn(
                    "{name} {n} tile, no {numbers}",
                    "{name} {n} tiles, no {numbers}",
                    size,
                    name=name,
                    numbers=neither(numbers),
                )
            )
        elif seat != view.seat:
            said.append(trn("{name} {n} tile", "{name} {n} tiles", size, name=name))
    if view.rules.drawing != "never" and view.boneyard_size:
        said.append(tr("boneyard {n}", n=view.boneyard_size))
    if any(view.scores):
        scores = _by_side(scene, map(str, view.scores))
        said.append(tr("{scores}, to {target}", scores=scores, target=view.rules.target))
    return said


def about_the_deal(reason: Reason) -> str:
    if reason.example and reason.example.deduced:
        return tr("The racks are worked out.")
    return tr("The hidden tiles are imagined.")


def variation_title(scene: Scene, variation: Variation) -> str:
    return tr("After {move}", move=short_move(scene.view, variation.move))


def variation_points(scene: Scene, variation: Variation) -> str:
    """`After 6-1: Ann +15, Bo +0.`"""
    points = _by_side(scene, (said(each, "+") for each in variation.scored))
    return tr("After {move}: {points}.", move=short_move(scene.view, variation.move), points=points)


def _by_side(scene: Scene, figures: Iterator[str]) -> str:
    sides = side_names(scene.rules, scene.names)
    return series(named_figure(side, figure) for side, figure in zip(sides, figures, strict=True))


def demonstration_pages(scene: Scene, reason: Reason) -> Iterator[list[str]]:
    """Both moves played out, a turn to a line."""
    variations = demonstrate(scene, reason)
    start = variations[0].frames[0].scene
    yield [f"{tr(ONE_WAY)}. {about_the_deal(reason)}", *describe.open_racks(start)]
    for variation in variations:
        events = [event for frame in variation.frames for event in frame.events]
        told = [turn.words for turn in turns(events, scene.names, scene.rules)]
        ending = result(variation.frames[-1].scene)
        yield [f"{line}." for line in (variation_title(scene, variation), *told, ending) if line]
    yield [variation_points(scene, variation) for variation in variations]


def hindsight_lines(hindsight: Scene) -> list[str]:
    return [f"{tr(HINDSIGHT)}. {tr(REALLY_HELD)}", *describe.open_racks(hindsight)]
