"""What the master's network makes of each play, in the games it has learned."""

import json
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files

from ...engine import Dealt, Drew, Move, Passed, Play, Played, Rules, View
from ...engine.line import Line
from ..ends import Chart, Ends, chart_for
from .features import FEATURES, Known, describe
from .network import Network
from .race import Race, chance, per_point
from .reading import MASKS, TILE_COUNT, Reading, chose, drew, rule_out

GAMES = ("draw", "all-fives")


@dataclass(frozen=True, slots=True)
class Learned:
    race: Race
    tells: list[float]
    network: Network

    def chance(self, ends: Ends, known: Known, reading: Reading) -> float:
        """The chance of the match for a player who has just left these ends."""
        if known.need <= 0:
            return 1.0
        features = [0.0] * FEATURES
        describe(ends, known, reading, features)
        needs = self.race, known.need, known.their_need
        return chance(*needs) + per_point(*needs) * self.network.answer(features)


@cache
def learned(game: str) -> Learned:
    stored = json.loads((files(__package__) / f"{game}.json").read_bytes())
    return Learned(Race(*stored["race"]), stored["tells"], Network(stored["layers"]))


def has_learned(rules: Rules) -> bool:
    """Whether these are the rules it learned under, or differ in nothing that changes a play."""
    if rules.game.name not in GAMES or rules.seats != 2:
        return False
    alike = ("target", "first_lead", "next_lead", "lead_after_block", "claim", "open_racks")
    usual = Rules.of(rules.game.name)
    return replace(usual, **{key: getattr(rules, key) for key in alike}) == rules


def read_rack(view: View, chart: Chart, tells: list[float]) -> Reading:
    """The chance that the opponent holds each tile, after all they have done this hand."""
    laid = (event for event in view.log if isinstance(event, Played))
    own = MASKS.of(view.rack) | MASKS.of(play.tile for play in laid if play.seat == view.seat)
    unseen, held = MASKS.every ^ own, view.rules.hand_size
    reading = [0.5] * TILE_COUNT
    rule_out(reading, own, held)
    line, ends, forced = Line(view.rules), chart.start, False
    flipped = any(lead.inner < lead.outer for lead in view.line.laid[:1])
    for event in view.log:
        if isinstance(event, Dealt):
            forced = event.highest
        elif isinstance(event, Played):
            tile, before = MASKS.bit[event.tile], ends
            if forced and not line.laid:
                rule_out(reading, -2 * tile, held)
            line = line.after(Play(event.tile, event.end, flipped=flipped))
            ends = chart.find(line)
            if event.seat != view.seat:
                unseen, held = unseen ^ tile, held - 1
                if forced:
                    rule_out(reading, before.fits if event.end else tile, held)
                else:
                    chose(reading, tile, before, ends, held, tells)
            forced = False
        elif isinstance(event, Drew) and event.seat != view.seat:
            drew(reading, ends, unseen, held, unseen.bit_count() - held)
            held, forced = held + 1, True
        elif isinstance(event, Passed) and event.seat != view.seat:
            rule_out(reading, ends.fits, held)
            forced = False
    return reading


def worths(view: View, moves: list[Move]) -> dict[Move, float]:
    """The chance of the match after each of these plays, stated as points of lead."""
    assert view.seat is not None
    rules, seat = view.rules, view.seat
    chart, knowledge = chart_for(rules), learned(rules.game.name)
    reading = read_rack(view, chart, knowledge.tells)
    rack, unseen = MASKS.of(view.rack), MASKS.of(view.unseen)
    held, their_need = view.rack_sizes[1 - seat], rules.target - view.scores[1 - seat]

    def after(play: Play) -> float:
        left = chart.find(view.line.after(play))
        kept, need = rack ^ MASKS.bit[play.tile], rules.target - view.scores[seat] - left.points
        known = Known(kept, unseen, held, view.boneyard_size, need, their_need)
        return knowledge.chance(left, known, reading)

    point = per_point(knowledge.race, rules.target - view.scores[seat], their_need)
    return {move: after(move) / point for move in moves if isinstance(move, Play)}
