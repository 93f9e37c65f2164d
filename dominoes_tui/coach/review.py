"""The coach at the table: a hint for the move to make, and a review of the moves made."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from ..engine import Action, Match, Move, Player
from ..jobs import counted
from ..language import tr
from ..play.practice import Practice
from ..play.replay import Replay
from ..play.scene import Phase, Scene
from .grading import Grade, accuracy, advise, grade
from .luck import Luck, lead, luck_of_deal, luck_of_draw
from .weighing import decimals_for
from .win_chance import between_hands


class Decision(NamedTuple):
    scene: Scene
    """The table as that player saw it."""
    grade: Grade


def judge(scene: Scene, move: Move) -> Decision | None:
    """Grade a move made in this scene. None if there was nothing to decide."""
    graded = grade(scene.view, move)
    return Decision(scene, graded) if graded else None


class Moment(NamedTuple):
    """One move, forced or not."""

    scene: Scene
    move: Move
    win: float
    """Its maker's chance of the match after it, from what they knew."""
    grade: Grade | None

    @property
    def decision(self) -> Decision | None:
        return Decision(self.scene, self.grade) if self.grade else None


@dataclass(frozen=True, slots=True)
class HandReview:
    ending: Scene
    moments: tuple[Moment, ...]
    before: tuple[float, ...]
    """By side, the chance of the match before the deal."""
    after: tuple[float, ...]
    luck: tuple[Luck, ...]
    """By side, what the deal and the draws brought, with hindsight."""
    lead_gained: tuple[float, ...]
    complete: bool = True
    """Until it is, some moments are missing and the luck is nothing."""

    @property
    def number(self) -> int:
        return self.ending.view.hand

    def moments_of(self, seats: Sequence[int]) -> list[Moment]:
        return [moment for moment in self.moments if moment.scene.view.seat in seats]

    def decisions(self, seats: Sequence[int]) -> list[Decision]:
        return [each.decision for each in self.moments_of(seats) if each.decision]


class Skill(NamedTuple):
    """What one player's choices cost."""

    decisions: int
    lost: float
    """The chance of winning the match that the choices gave up."""
    cost: float
    """The points of lead that the choices gave up."""
    accuracy: float


def skill_of(seat: int, hands: Sequence[HandReview]) -> Skill:
    grades = [decision.grade for hand in hands for decision in hand.decisions([seat])]
    lost, cost = sum(each.lost for each in grades), sum(each.cost for each in grades)
    return Skill(len(grades), lost, cost, accuracy(grades))


def luck_of(side: int, hands: Sequence[HandReview]) -> Luck:
    return _together([hand.luck[side] for hand in hands])


class Account(NamedTuple):
    """Where a side's lead came from, in points. Each is rounded, and they add up to `lead`."""

    luck: float
    choices: tuple[float, ...]
    """By seat. What an opponent's choices cost is this side's gain."""
    rest: float
    lead: float


def account_of(side: int, hands: Sequence[HandReview]) -> Account:
    rules = hands[0].ending.rules
    decimals = decimals_for(rules)
    luck = round(luck_of(side, hands).points, decimals)
    costs = (skill_of(seat, hands).cost for seat in range(rules.seats))
    choices = tuple(
        round(-cost if rules.side_of(seat) == side else cost / (rules.sides - 1), decimals)
        for seat, cost in enumerate(costs)
    )
    gained = round(sum(hand.lead_gained[side] for hand in hands), decimals)
    return Account(luck, choices, round(gained - luck - sum(choices), decimals), gained)


class Review:
    """The coach's review of one finished hand, or with no `hand` of them all."""

    def __init__(self, replay: Replay, hand: int | None = None) -> None:
        self._replay, self.rules, self.hand = replay, replay.rules, hand
        self.players: tuple[Player, ...] = replay.players
        self.names = tuple(player.name for player in self.players)
        self.numbers = [n for n in range(1, replay.finished_hands + 1) if hand in (None, n)]
        self.opening = replay.scene_at(0)
        self.everyone = tuple(range(self.rules.seats))
        people = tuple(seat for seat in self.everyone if not self.players[seat].bot)
        self.people = people or self.everyone
        """The seats whose decisions are listed unless everyone's are asked for."""

    def hands(self) -> Iterator[HandReview]:
        """Review each hand in turn."""
        for number in counted(self.numbers, tr("Reviewing hands")):
            yield self.of_hand(number)

    def of_hand(self, number: int) -> HandReview:
        *_, whole = self.step_by_step(number)
        return whole

    def step_by_step(self, number: int) -> Iterator[HandReview]:
        """A hand's review so far, after each decision. People's come first, and the luck last."""
        start, steps = self._replay.finished_hand(number)
        end, sides = steps[-1].match, range(self.rules.sides)
        so_far = HandReview(
            Scene(end.view(None), self.players, Phase.WATCHING),
            (),
            _chances(start),
            _chances(end),
            tuple(Luck(0, 0) for _ in sides),
            tuple(lead(end.scores, side) - lead(start.scores, side) for side in sides),
            complete=False,
        )
        moves = [(before.match, after.move) for before, after in pairwise(steps) if after.move]
        moments: list[Moment | None] = [None] * len(moves)
        for at in sorted(range(len(moves)), key=lambda at: moves[at][0].turn not in self.people):
            moments[at] = moment = self._moment(*moves[at])
            so_far = replace(so_far, moments=tuple(filter(None, moments)))
            if moment and moment.grade:
                yield so_far
        lucks = [luck_of_deal(start, steps[0].match)]
        lucks += [luck_of_draw(before) for before, move in moves if move is Action.DRAW]
        yield replace(so_far, luck=tuple(map(_together, zip(*lucks, strict=True))), complete=True)

    def hindsight(self, decision: Decision) -> Scene:
        """The table at this decision, with the racks as they really were."""
        return self._replay.scene_at(self._replay.place_of(decision.scene.view))

    def practice(self, decision: Decision) -> Practice:
        return Practice.at(self._replay, self._replay.place_of(decision.scene.view))

    def _moment(self, before: Match, move: Move) -> Moment | None:
        if before.turn is None or move is Action.MUGGINS:
            return None
        view = before.view(before.turn)
        scene = Scene(view, self.players, Phase.PERSON, waiting_for=view.seat)
        if graded := grade(view, move):
            return Moment(scene, move, graded.played.win, graded)
        # The play or pass that ends a run of forced draws stands for them all.
        return None if move is Action.DRAW else Moment(scene, move, advise(view).win, None)


def _together(lucks: Sequence[Luck]) -> Luck:
    return Luck(sum(each.points for each in lucks), sum(each.chance for each in lucks))


def _chances(match: Match) -> tuple[float, ...]:
    rules = match.rules
    return tuple(between_hands(rules, match.scores, side) for side in range(rules.sides))
