"""How a hand or a match ended, and the arithmetic. Every figure is the engine's."""

from collections.abc import Sequence

from ..engine import CalledMuggins, HandEnded, Part, Passed, Played, Rules, Tile, Wiped
from ..engine.tiles import pips_in
from ..language import tr
from ..play.scene import Phase, Scene
from .bonuses import BONUS_NAMES, shout
from .grammar import counted, listed
from .moves import turns

_NUMBERS = ("Love", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten")


def side_names(rules: Rules, names: Sequence[str]) -> list[str]:
    return [" & ".join(names[seat] for seat in rules.seats_of(side)) for side in range(rules.sides)]


def hand_result(result: HandEnded, rules: Rules, names: Sequence[str]) -> str:
    """Who won a hand, and why."""
    sides, s = side_names(rules, names), "" if rules.teams else "s"
    if not rules.game.scores_leftovers:
        went_out = result.went_out
        return "Blocked: nobody can play" if went_out is None else f"{names[went_out]} went out"
    if result.winner is None:
        tied = "lightest rack" if rules.block_winner == "rack" else "fewest pips"
        return f"Blocked, with a tie for the {tied}: nobody scores"
    scores = f"score{s} {result.points}"
    if rules.hand_scores == "one" and result.points == 1:
        scores = f"win{s} the hand"
    side = sides[result.winner]
    if result.went_out is None and rules.block_winner == "side" and not _level(result.held):
        return f"Blocked: {side} hold{s} the fewest pips and {scores}"
    assert result.won_by is not None
    name, how = names[result.won_by], "won the block" if result.went_out is None else "went out"
    told = f"{name} {how}: {side} {scores}" if rules.teams else f"{name} {how} and {scores}"
    return f"{shout([result])} {told}".lstrip()


def match_result(winner: int, rules: Rules, names: Sequence[str]) -> str:
    won = f"{side_names(rules, names)[winner]} {'win' if rules.teams else 'wins'} the match"
    return f"{love_call(rules)}! {won}" if rules.love else won


def love_call(rules: Rules) -> str:
    return f"{_NUMBERS[rules.target]} love"


def progress(scene: Scene) -> str:
    """How far the match has come, if there is a match and the player reads figures."""
    if scene.one_hand or scene.for_a_child:
        return ""
    return tr("hand {hand} · to {target}", hand=scene.view.hand, target=scene.rules.target)


def result(scene: Scene) -> str:
    """Who won the match or else the hand; nothing while either is still open."""
    if scene.view.winner is not None:
        return match_result(scene.view.winner, scene.rules, scene.names)
    if scene.result and (scene.ended or scene.phase is Phase.WATCHING):
        return hand_result(scene.result, scene.rules, scene.names)
    return ""


def block_verdict(result: HandEnded, rules: Rules, names: Sequence[str]) -> str:
    """What decided a block, unless it was simply the sides' totals."""
    if result.blocker is None:
        return ""
    pips = [pips_in(rack) for rack in result.racks]
    to_leader = "A tie goes to the side that led." if rules.teams else "A tie goes to the leader."
    if rules.block_winner == "side":
        return to_leader if result.winner is not None and _level(result.held) else ""
    if rules.block_winner == "rack":
        lightest = [name for name, held in zip(names, pips, strict=True) if held == min(pips)]
        by_side = [min(pips[side :: rules.sides]) for side in range(rules.sides)]
        tie = f" {to_leader}" if result.winner is not None and _level(by_side) else ""
        return f"The lightest rack: {listed(lightest)}, with {counted(min(pips), 'pip')}.{tie}"
    blocker, following = result.blocker, (result.blocker + 1) % rules.seats
    tie = ""
    if pips[blocker] == pips[following]:
        tie = " A tie goes to the blocker." if result.won_by == blocker else f" {to_leader}"
    return (
        f"{names[blocker]} blocked it with {counted(pips[blocker], 'pip')} left, "
        f"against {pips[following]} for {names[following]}.{tie}"
    )


def _level(pips: Sequence[int]) -> bool:
    """Whether two or more tie for the fewest."""
    return pips.count(min(pips)) > 1


def arithmetic(result: HandEnded, rules: Rules, names: Sequence[str]) -> str:
    """Every part of the hand's points, after the racks that decided a block."""
    if not rules.game.scores_leftovers:
        return "Leftover pips do not score in this game."
    sides, verdict = side_names(rules, names), block_verdict(result, rules, names)
    if result.winner is None:
        held = zip(sides, result.held, strict=True)
        return verdict or ", ".join(f"{side} {pips}" for side, pips in held) + "."
    if rules.hand_scores != "one":
        told = _pips(result, rules, sides)
    elif Part("hand", 1) in result.parts:
        told = "One point for the hand."
    else:
        told = "Two points for the hand, as nobody won the last."
    bonuses = [
        f"{points} for the {BONUS_NAMES[kind]}"
        for kind, points, _ in result.parts
        if kind in BONUS_NAMES
    ]
    if bonuses:
        told += f" With {listed(bonuses)}: {result.points}."
    return f"{verdict} {told}".lstrip()


def _pips(result: HandEnded, rules: Rules, sides: Sequence[str]) -> str:
    terms, then, total = [], "", 0
    for kind, points, side in result.parts:
        if side is not None:
            total += points
            whose = "of their own" if side == result.winner else f"from {sides[side]}"
            terms.append(f"{'-' if kind == 'own_pips' else '+'} {abs(points)} {whose}")
        elif kind == "floor":
            then += ", but a hand never scores below 0"
        elif kind == "rounding":
            then += f", rounded to the nearest five: {result.pips + points}"
        elif kind == "entry":
            then += f", short of the {rules.entry} it takes to get on the board"
    equals = f" = {total}" if len(terms) > 1 else ""
    return f"Pips: {' '.join(terms).removeprefix('+ ')}{equals}{then}."


def wipe(wiped: Wiped) -> str:
    return f"At {'-'.join(map(str, wiped.scores))} nobody is on love, so all go back to 0."


def hand_account(scene: Scene) -> list[str]:
    """A finished hand's result, its arithmetic, and what followed from it."""
    rules, names, view = scene.rules, scene.names, scene.view
    so = ", so no leftover pips count" if rules.game.scores_leftovers else ""
    lines = [f"The target was reached in play{so}."]
    if scene.result:
        lines = [hand_result(scene.result, rules, names), arithmetic(scene.result, rules, names)]
    last = next(e for e in reversed(view.log) if isinstance(e, Played | Passed | CalledMuggins))
    if isinstance(last, CalledMuggins):
        lines.append(f"{turns(view.log, names)[-1].words}.")
    if rules.replay_two and scene.result and scene.result.winner is None:
        lines.append("The next hand scores two.")
    lines += [wipe(event) for event in view.log if isinstance(event, Wiped)]
    best = max(view.scores)
    if best >= rules.target and view.scores.count(best) > 1:
        lines.append(f"The lead is tied at {best}, so the match goes on.")
    return lines


def rack_note(scene: Scene, tiles: Sequence[Tile]) -> str:
    """What stands beside a rack on the sheet: its pips, if they came into the result."""
    counts = scene.result and scene.rules.game.scores_leftovers
    return rack_pips(tiles) if counts or not tiles else ""


def rack_pips(tiles: Sequence[Tile]) -> str:
    """`10 + 8 = 18 pips`, or for a long rack the total alone."""
    if not tiles:
        return "no tiles left"
    total = counted(pips_in(tiles), "pip")
    if 1 < len(tiles) <= 7:
        return f"{' + '.join(str(tile.pips) for tile in tiles)} = {total}"
    return total
