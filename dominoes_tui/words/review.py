"""A review's words: for `dominoes review`, the typed game and the review's screens."""

from collections.abc import Sequence

from ..coach.demonstration import Variation
from ..coach.reasons import Reason
from ..coach.review import HandReview, Review, luck_of, skill_of
from ..coach.tracker import track
from ..language import marked, said, tr, trn
from ..play.scene import Scene
from .advice import points_words
from .grammar import neither
from .reasons import short_move
from .results import by_side

NOTHING_TO_REVIEW = marked("No hand is finished yet, so there is nothing to review.")
LUCK_AND_SKILL = marked("Luck and skill")
ABOUT_LUCK = marked("Both are in points. Luck is judged with hindsight; a choice never is.")
ONE_WAY = marked("One way it could go")
HINDSIGHT = marked("Hindsight")
REALLY_HELD = marked("This is what everyone really held. The coach judged the move without it.")

RANKED = 3


def luck_and_skill(review: Review, hands: Sequence[HandReview], seat: int) -> str:
    """What one player's choices cost, and what was luck, in points."""
    rules, skill = review.rules, skill_of(seat, hands)
    luck = luck_of(rules.side_of(seat), hands).points
    told = {"name": review.names[seat], "luck": points_words(rules, luck, signed=True)}
    if not skill.decisions:
        return tr("{name} had no choice to make. The luck of the tiles was {luck}.", **told)
    return tr(
        "{name}'s choices cost {cost} (accuracy {mark}%). The luck of the tiles was {luck}.",
        cost=points_words(rules, skill.cost),
        mark=round(skill.accuracy),
        **told,
    )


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
        scores = by_side(scene, map(str, view.scores))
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
    points = by_side(scene, (said(each, "+") for each in variation.scored))
    return tr("After {move}: {points}.", move=short_move(scene.view, variation.move), points=points)
