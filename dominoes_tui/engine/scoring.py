"""What a play is worth, and when the scores win the match."""

from collections.abc import Sequence

from .events import Scored
from .line import Line
from .rules import Rules


def goes_out(rules: Rules, seat: int, rack_sizes: Sequence[int]) -> bool:
    """Whether the next tile this seat lays ends the hand."""
    together = rules.seats_of(rules.side_of(seat)) if rules.game.both_partners_go_out else [seat]
    return sum(rack_sizes[each] for each in together) == 1


def earned(rules: Rules, worth: int, score: int) -> int:
    """What a play, a Muggins call or a won hand of this worth gives a side that has `score`."""
    return worth if score or worth >= rules.entry else 0


def play_points(rules: Rules, count: int, going_out: bool, score: int) -> int:
    """The points for a play that leaves this count, by a side that has `score`."""
    game = rules.game
    points = game.points_for(count) if game.points_for else 0
    if going_out:
        points += game.going_out_points
    overshoots = game.exact_finish and score + points > rules.target
    return 0 if overshoots else earned(rules, points, score)


def pass_bonus(line: Line, passes: int, seat: int, score: int) -> Scored | None:
    """What any tile scores that `seat` lays on this line after so many passes in a row."""
    rules = line.rules
    if passes == 1 and len(line.laid) == 1:
        times = 1 if rules.first_pass_flat or line.laid[0].tile.is_double else 2
        bonus = Scored(seat, rules.first_pass * times, "first_pass")
    elif passes == rules.seats - 1:
        bonus = Scored(seat, rules.all_pass, "all_pass")
    else:
        return None
    return bonus if 0 < bonus.points < rules.target - score else None


def with_points(scores: Sequence[int], side: int, points: int) -> tuple[int, ...]:
    return (*scores[:side], scores[side] + points, *scores[side + 1 :])


def wipes(rules: Rules, scores: Sequence[int]) -> bool:
    """Whether these scores, once a hand is scored, all go back to 0."""
    return rules.love and all(scores)


def match_winner(rules: Rules, scores: Sequence[int], hand_over: bool) -> int | None:
    """The side that has won the match with these scores, if any has."""
    best = max(scores)
    if best < rules.target or scores.count(best) > 1:
        return None
    if hand_over:
        return None if wipes(rules, scores) else scores.index(best)
    return None if rules.finish_hand else scores.index(best)
