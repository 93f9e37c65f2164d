"""How a hand or a match ended, and the arithmetic. Every figure is the engine's."""

from collections.abc import Iterable, Iterator, Sequence

from ..engine import (
    CalledMuggins,
    Event,
    HandEnded,
    Part,
    Passed,
    Played,
    Player,
    Rules,
    Scored,
    Tile,
    Wiped,
)
from ..engine.rules import way_of
from ..engine.tiles import pips_in
from ..language import Sign, marked, said, tr, trc, trn
from ..play.scene import Phase, Scene
from .grammar import listed, named_figure, series, together
from .house_rules import BONUSES
from .moves import turns
from .ways import is_cuban, is_jamaican

_LOVE = (
    *(marked("One love"), marked("Two love"), marked("Three love"), marked("Four love")),
    *(marked("Five love"), marked("Six love"), marked("Seven love"), marked("Eight love")),
    *(marked("Nine love"), marked("Ten love")),
)
# By how the hand was won, and by whether it is worth just the one point.
# Each pair is for a player alone, and for partners.
_WINS = {
    ("out", False): (
        marked("{name} went out and scores {points}"),
        marked("{name} went out: {side} score {points}"),
    ),
    ("out", True): (
        marked("{name} went out and wins the hand"),
        marked("{name} went out: {side} win the hand"),
    ),
    ("block", False): (
        marked("{name} won the block and scores {points}"),
        marked("{name} won the block: {side} score {points}"),
    ),
    ("block", True): (
        marked("{name} won the block and wins the hand"),
        marked("{name} won the block: {side} win the hand"),
    ),
    ("fewest", False): (
        marked("Blocked: {name} holds the fewest pips and scores {points}"),
        marked("Blocked: {side} hold the fewest pips and score {points}"),
    ),
    ("fewest", True): (
        marked("Blocked: {name} holds the fewest pips and wins the hand"),
        marked("Blocked: {side} hold the fewest pips and win the hand"),
    ),
}
_SHUT_OUTS = {
    "latin": marked("¡Zapatero!"),
    "puerto-rican": marked("¡Chiva!"),
    "dominican": marked("¡Lisa!"),
    "cuban": marked("¡Pollona!"),
}
_WINS_NOTHING = {
    "out": (marked("{name} went out"), marked("{name} went out")),
    "block": (marked("{name} won the block"), marked("{name} won the block")),
    "fewest": (
        marked("Blocked: {name} holds the fewest pips"),
        marked("Blocked: {side} hold the fewest pips"),
    ),
}


def side_names(rules: Rules, names: Sequence[str]) -> list[str]:
    return [together([names[seat] for seat in rules.seats_of(side)]) for side in range(rules.sides)]


def by_side(scene: Scene, figures: Iterable[object]) -> str:
    """`Ann 15, Bo 0`."""
    sides = side_names(scene.rules, scene.names)
    return series(named_figure(side, figure) for side, figure in zip(sides, figures, strict=True))


def hand_result(result: HandEnded, rules: Rules, names: Sequence[str]) -> str:
    """Who won a hand, and why."""
    if not rules.game.scores_leftovers:
        if result.went_out is None:
            return tr("Blocked: nobody can play")
        return tr("{name} went out", name=names[result.went_out])
    if result.winner is None or result.won_by is None:
        if rules.block_winner == "rack":
            return tr("Blocked, with a tie for the lightest rack: nobody scores")
        return tr("Blocked, with a tie for the fewest pips: nobody scores")
    how = "block" if result.went_out is None else "out"
    if result.went_out is None and rules.block_winner == "side" and not _tied(result.held):
        how = "fewest"
    who = {"name": names[result.won_by], "side": side_names(rules, names)[result.winner]}
    if not result.points:
        return f"{tr(_WINS_NOTHING[how][rules.teams], **who)}. {_why_no_score(result, rules)}"
    words = _WINS[how, rules.hand_scores == "one" and result.points == 1][rules.teams]
    won = tr(words, points=result.points, **who)
    if how == "out" and rules.teams and is_cuban(rules):
        won = trc("Cuban", "{name} went out: {side} score {points}", points=result.points, **who)
    return f"{shout([result], rules)} {won}".lstrip()


def _who_won(scene: Scene, result: HandEnded) -> str:
    if not scene.for_a_child or result.went_out is not None:
        return hand_result(result, scene.rules, scene.names)
    if result.won_by is None:
        return tr("Nobody can play, and nobody wins this hand")
    return tr(
        "Nobody can play. {name} has the fewest dots, and wins", name=scene.names[result.won_by]
    )


def _why_no_score(result: HandEnded, rules: Rules) -> str:
    kinds = {part.kind for part in result.parts}
    if "entry" in kinds:
        return tr("No score: it takes {entry} to get on the board", entry=rules.entry)
    if result.pips:
        return trn("No score: {n} pip rounds to 0", "No score: {n} pips round to 0", result.pips)
    if any(part.kind == "own_pips" and part.points for part in result.parts):
        return tr("No score: the winner's own pips come off")
    return tr("No score: there are no pips to count")


def match_result(scene: Scene, winner: int) -> str:
    side = side_names(scene.rules, scene.names)[winner]
    won = tr("{name} wins the match", name=side)
    if scene.rules.teams:
        won = tr("{side} win the match", side=side)
    return f"{shut_out(scene)} {won}".lstrip()


def love_call(rules: Rules) -> str:
    return tr(_LOVE[rules.target - 1])


def hand_and_target(scene: Scene) -> str:
    """How far the match has come, if there is a match and the player reads figures."""
    if scene.one_hand or scene.for_a_child:
        return ""
    figures = {"hand": scene.view.hand, "target": scene.rules.target}
    if is_cuban(scene.rules):
        return trc("Cuban", "hand {hand} · to {target}", **figures)
    return tr("hand {hand} · to {target}", **figures)


def result(scene: Scene) -> str:
    """Who won the match or else the hand; nothing while either is still open."""
    if scene.view.winner is not None:
        return match_result(scene, scene.view.winner)
    if scene.result and (scene.ended or scene.phase is Phase.WATCHING):
        return _who_won(scene, scene.result)
    if scene.view.turn is None and scene.phase is Phase.WATCHING:  # The racks were never seen.
        *_, last = (e for e in scene.view.log if isinstance(e, Played | Passed))
        if isinstance(last, Passed):
            return tr("Blocked: nobody can play")
        return tr("{name} went out", name=scene.names[last.seat])
    return ""


def hand_account(scene: Scene, *, news_only: bool = False) -> list[str]:
    """A finished hand's result, its arithmetic, and what followed from it.

    `news_only` leaves out a last call of Muggins, and what is the same after every hand.
    """
    rules, names, view, ended = scene.rules, scene.names, scene.view, scene.result
    if ended is None and rules.game.scores_leftovers:
        lines = [tr("The target was reached in play, so no leftover pips count.")]
    elif ended is None:
        lines = [tr("The target was reached in play.")]
    else:
        lines = [_who_won(scene, ended)]
        plain_point = ended.parts == (Part("hand", 1),) and not _block_verdict(ended, rules, names)
        if not (scene.for_a_child or (news_only and plain_point)):
            lines.append(arithmetic(ended, rules, names))
    last = next(e for e in reversed(view.log) if isinstance(e, Played | Passed | CalledMuggins))
    if isinstance(last, CalledMuggins) and not news_only:
        lines.append(f"{turns(view.log, names, rules)[-1].words}.")
    if rules.replay_two and ended and ended.winner is None:
        lines.append(tr("The next hand scores two."))
    for wiped in (event for event in view.log if isinstance(event, Wiped)):
        scores = "-".join(map(str, wiped.scores))
        if is_jamaican(rules):
            lines.append(tr("At {scores} the score is bruk: all go back to 0.", scores=scores))
        else:
            lines.append(tr("At {scores} nobody is on love, so all go back to 0.", scores=scores))
    best = max(view.scores)
    if best >= rules.target and view.scores.count(best) > 1:
        lines.append(tr("The lead is tied at {score}, so the match goes on.", score=best))
    return lines


def arithmetic(result: HandEnded, rules: Rules, names: Sequence[str]) -> str:
    """Every part of the hand's points, after the racks that decided a block."""
    if not rules.game.scores_leftovers:
        return tr("Leftover pips do not score in this game.")
    sides, told = side_names(rules, names), _block_verdict(result, rules, names)
    if result.winner is None:
        held = zip(sides, result.held, strict=True)
        return " ".join(told) or series(named_figure(side, pips) for side, pips in held) + "."
    return " ".join([*told, *_sums(result, rules, sides)])


def _block_verdict(result: HandEnded, rules: Rules, names: Sequence[str]) -> list[str]:
    """What decided a block, unless it was simply the sides' totals."""
    if result.blocker is None:
        return []
    pips, won = [pips_in(rack) for rack in result.racks], result.winner is not None
    tie = tr("A tie goes to the side that led.") if rules.teams else tr("A tie goes to the leader.")
    if rules.block_winner == "side":
        return [tie] if won and _tied(result.held) else []
    if rules.block_winner == "rack":
        lightest = trn(
            "The lightest rack: {names}, with {n} pip.",
            "The lightest rack: {names}, with {n} pips.",
            min(pips),
            names=listed(name for name, held in zip(names, pips, strict=True) if held == min(pips)),
        )
        by_side = [min(pips[side :: rules.sides]) for side in range(rules.sides)]
        return [lightest, tie] if won and _tied(by_side) else [lightest]
    blocker, following = result.blocker, (result.blocker + 1) % rules.seats
    blocked = trn(
        "{name} blocked it with {n} pip left, against {pips} for {other}.",
        "{name} blocked it with {n} pips left, against {pips} for {other}.",
        pips[blocker],
        name=names[blocker],
        pips=pips[following],
        other=names[following],
    )
    if pips[blocker] != pips[following]:
        return [blocked]
    return [blocked, tr("A tie goes to the blocker.") if result.won_by == blocker else tie]


def _tied(pips: Sequence[int]) -> bool:
    """Whether two or more tie for the fewest."""
    return pips.count(min(pips)) > 1


def _sums(result: HandEnded, rules: Rules, sides: Sequence[str]) -> Iterator[str]:
    points = {part.kind: part.points for part in result.parts}
    if rules.hand_scores == "one" and points["hand"] == 1:
        yield tr("One point for the hand.")
    elif rules.hand_scores == "one":
        yield tr("Two points for the hand, as nobody won the last.")
    elif "floor" in points:
        yield tr("Pips: {sum}, but a hand never scores below 0.", sum=_pips_added(result, sides))
    elif "rounding" in points:
        yield tr(
            "Pips: {sum}, rounded to the nearest five: {points}.",
            sum=_pips_added(result, sides),
            points=result.pips + points["rounding"],
        )
    else:
        # Translators: {sum} is like "22 from Ann + 10 of their own = 32".
        yield tr("Pips: {sum}.", sum=_pips_added(result, sides))
    if bonuses := [tr(BONUSES[k].paid, points=n) for k, n in points.items() if k in BONUSES]:
        total = result.points - points.get("entry", 0)
        # Translators: {bonuses} is like "25 for the capicú".
        yield tr("With {bonuses}: {total}.", bonuses=listed(bonuses), total=total)
    if "entry" in points:
        yield tr("That is short of the {entry} it takes to get on the board.", entry=rules.entry)


def _pips_added(result: HandEnded, sides: Sequence[str]) -> str:
    counted = [(part, part.side) for part in result.parts if part.side is not None]
    terms: list[str] = []
    for part, side in counted:
        if terms:
            terms.append(said(Sign.MINUS if part.kind == "own_pips" else Sign.PLUS))
        if side == result.winner:
            terms.append(trn("{n} of their own", "{n} of their own", abs(part.points)))
        else:
            terms.append(tr("{pips} from {side}", pips=part.points, side=sides[side]))
    if len(counted) > 1:
        terms.append(f"{said(Sign.EQUALS)} {sum(part.points for part, _ in counted)}")
    return " ".join(terms)


def rack_note(scene: Scene, tiles: Sequence[Tile]) -> str:
    """What stands beside a rack on the sheet: its pips, if they came into the result."""
    counts = scene.result and scene.rules.game.scores_leftovers and not scene.for_a_child
    return rack_pips(tiles) if counts or not tiles else ""


def rack_pips(tiles: Sequence[Tile]) -> str:
    """`10 + 8 = 18 pips`, or for a long rack the total alone."""
    if not tiles:
        return tr("no tiles left")
    total = trn("{n} pip", "{n} pips", pips_in(tiles))
    if 1 < len(tiles) <= 7:
        return f"{' + '.join(str(tile.pips) for tile in tiles)} = {total}"
    return total


def shut_out(scene: Scene) -> str:
    """What the table calls a match that was won to nil, if this one was."""
    rules, scores = scene.rules, scene.view.scores
    if rules.love:
        # Translators: {call} is "Six love" or the like.
        return tr("{call}!", call=love_call(rules))
    if scene.for_a_child or sum(map(bool, scores)) > 1:
        return ""
    way = way_of(rules).name
    return tr(_SHUT_OUTS[way]) if way in _SHUT_OUTS else tr("A shut-out!")


def final_score(scene: Scene) -> str:
    """`Maria 150, Tom 85`, the highest first."""
    sides = zip(side_names(scene.rules, scene.names), scene.view.scores, strict=True)
    return series(named_figure(*side) for side in sorted(sides, key=lambda side: -side[1]))


def series_words(sides: Sequence[Sequence[Player]], wins: Sequence[int]) -> str:
    """How the matches between these sides stand; nothing before the first has ended."""
    if not any(wins):
        return ""
    score = said(Sign.TO).join(map(str, sorted(wins, reverse=True)))
    ahead = [side for side, won in zip(sides, wins, strict=True) if won == max(wins)]
    if len(ahead) > 1:
        return tr("Series: level at {score}", score=score)
    people = [it.name for it in ahead[0] if not it.bot] or [it.name for it in ahead[0]]
    return trn(
        "Series: {name} leads {score}",
        "Series: {name} lead {score}",
        len(people),
        name=together(people),
        score=score,
    )


def shout(events: Iterable[Event], rules: Rules) -> str:
    """What the table calls out for the bonuses in these events: `¡Capicú!`, or nothing."""
    kinds: list[str | None] = []
    for event in events:
        if isinstance(event, Scored):
            kinds.append(event.bonus)
        elif isinstance(event, HandEnded):
            kinds += [part.kind for part in event.parts]
    shouts = {kind: tr(words.shout) for kind, words in BONUSES.items() if kind in kinds}
    if "capicu" in kinds and way_of(rules).name == "puerto-rican":
        shouts["capicu"] = trc("Puerto Rican", "¡Capicú!")
    return " ".join(shouts[kind] for kind in kinds if kind in shouts)
