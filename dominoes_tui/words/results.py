"""How a hand or a match ended, and the arithmetic. Every figure is the engine's."""

from collections.abc import Sequence

from ..engine import CalledMuggins, HandEnded, Passed, Played, Rules, Tile
from ..engine.tiles import pips_in
from ..play.scene import Phase, Scene
from .grammar import counted
from .moves import turns


def side_names(rules: Rules, names: Sequence[str]) -> list[str]:
    return [" & ".join(names[seat] for seat in rules.seats_of(side)) for side in range(rules.sides)]


def hand_result(result: HandEnded, rules: Rules, names: Sequence[str]) -> str:
    """Who won a hand, and why."""
    sides, s = side_names(rules, names), "" if rules.teams else "s"
    if not rules.game.scores_leftovers:
        went_out = result.went_out
        return "Blocked: nobody can play" if went_out is None else f"{names[went_out]} went out"
    if result.winner is None:
        return "Blocked, with a tie for the fewest pips: nobody scores"
    scores = f"score{s} {result.points}"
    if result.went_out is None:
        return f"Blocked: {sides[result.winner]} hold{s} the fewest pips and {scores}"
    if rules.teams:
        return f"{names[result.went_out]} went out: {sides[result.winner]} {scores}"
    return f"{names[result.went_out]} went out and {scores}"


def match_result(winner: int, rules: Rules, names: Sequence[str]) -> str:
    return f"{side_names(rules, names)[winner]} {'win' if rules.teams else 'wins'} the match"


def result(scene: Scene) -> str:
    """Who won the match or else the hand; nothing while either is still open."""
    if scene.view.winner is not None:
        return match_result(scene.view.winner, scene.rules, scene.names)
    if scene.result and (scene.ended or scene.phase is Phase.WATCHING):
        return hand_result(scene.result, scene.rules, scene.names)
    return ""


def arithmetic(result: HandEnded, rules: Rules, names: Sequence[str]) -> str:
    if not rules.game.scores_leftovers:
        return "Leftover pips do not score in this game."
    sides = side_names(rules, names)
    if result.winner is None:
        held = zip(sides, result.held, strict=True)
        return ", ".join(f"{side} {pips}" for side, pips in held) + "."
    terms, rounding = [], ""
    for kind, points, side in result.parts:
        if kind == "rounding":
            rounding = f", rounded to the nearest five: {result.points}"
        elif kind == "own_pips":
            terms.append(f"- {-points} of their own")
        elif side is not None:
            terms.append(f"+ {points} from {sides[side]}")
    total = f" = {result.pips}" if len(terms) > 1 else ""
    return f"Pips: {' '.join(terms).removeprefix('+ ')}{total}{rounding}."


def hand_account(scene: Scene) -> list[str]:
    """A finished hand's result, then its arithmetic and any last call of Muggins."""
    rules, names, log = scene.rules, scene.names, scene.view.log
    lines = ["The target was reached in play, so no leftover pips count."]
    if scene.result:
        lines = [hand_result(scene.result, rules, names), arithmetic(scene.result, rules, names)]
    last = next(e for e in reversed(log) if isinstance(e, Played | Passed | CalledMuggins))
    if isinstance(last, CalledMuggins):
        lines.append(f"{turns(log, names)[-1].words}.")
    return lines


def rack_pips(tiles: Sequence[Tile]) -> str:
    """`10 + 8 = 18 pips`, or for a long rack the total alone."""
    if not tiles:
        return "no tiles left"
    total = counted(pips_in(tiles), "pip")
    if 1 < len(tiles) <= 7:
        return f"{' + '.join(str(tile.pips) for tile in tiles)} = {total}"
    return total
