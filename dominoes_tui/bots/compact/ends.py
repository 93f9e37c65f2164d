"""The line of play reduced to its open ends, with every play worked out in advance.

Only a few thousand sets of ends exist, so a playout follows links instead of applying rules.
Most come from the spinner: a double-nine game, which has none, has 66.
"""

from operator import attrgetter

from ...engine import Rules
from ...engine.line import TIPS, Line
from ...engine.tiles import SETS
from ...jobs import checkpoint
from .masks import Masks, masks_for

# An open end is its kind plus its number. A double that was led is one end with two free sides.
_STEP = max(SETS) + 1
PLAIN, DOUBLE, TIP, SPINNER, LED_DOUBLE = range(0, 5 * _STEP, _STEP)

Key = tuple[int, ...]
_POINTS = attrgetter("points")


class Ends:
    """One set of open ends."""

    __slots__ = (
        "after",
        "alone",
        "both_ends",
        "count",
        "fits",
        "numbers",
        "points",
        "scorers",
        "suits",
        "threat",
    )

    def __init__(self, masks: Masks, key: Key, count: int, points: int) -> None:
        numbers = {end % _STEP for end in key}
        self.numbers = sum(1 << number for number in numbers)
        """A bit for each open number."""
        self.fits = masks.bearing(numbers) or masks.every
        """The tiles that can be laid here."""
        self.suits = tuple(masks.suits[number] for number in sorted(numbers))
        """For each open number, the tiles that have it."""
        self.both_ends = self.suits[0] & self.suits[1] if len(numbers) == 2 else 0
        """The tile that has the two open numbers."""
        self.count = count
        self.points = points
        """What the play that left these ends scored."""
        self.after: list[tuple[Ends, ...]] = [()] * len(masks.tiles)
        """For each tile, the ends it can leave, the highest score first."""
        self.scorers = 0
        """The tiles that would score here."""
        self.threat = 0.0
        """Their average score."""
        self.alone = (self,)  # Shared by most links to these ends, which halves the memory.


class Chart:
    """Every set of open ends that these rules allow, each linked to those a play can leave."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self._masks = rules, masks_for(rules)
        index = self._masks.index
        self._joins = [
            {tile.other(number): index[tile] for tile in rules.tiles if number in tile}
            for number in rules.numbers
        ]
        self._double = DOUBLE if rules.game.points_for else PLAIN  # It matters only to the count.
        self._found: dict[Key, Ends] = {}
        self._unlinked: list[Key] = []
        self.start = self._ends(())
        while self._unlinked:
            checkpoint()
            self._link(self._unlinked.pop())

    def find(self, line: Line) -> Ends:
        """The ends of one of the engine's lines."""
        kinds: list[tuple[int, int]] = []
        for end, number, at in line.ends:
            if at == line.spinner_at:
                kind = TIP if end in TIPS else SPINNER
            else:
                kind = self._double if line.laid[at].tile.is_double else PLAIN
            kinds.append((kind, number))
        if line.laid and line.laid[0].tile.is_double and line.ends[0].at == line.ends[1].at:
            kinds[:2] = [(LED_DOUBLE, line.ends[0].number)]
        key = (kind + number for kind, number in kinds)
        return self._found[tuple(sorted(key))]

    def _ends(self, key: Key) -> Ends:
        if key not in self._found:
            count, points_for = self._count(key), self._rules.game.points_for
            self._found[key] = Ends(self._masks, key, count, points_for(count) if points_for else 0)
            self._unlinked.append(key)
        return self._found[key]

    def _count(self, key: Key) -> int:
        tip = self._rules.tips_count and all(end < SPINNER for end in key)
        halves = (1, 2, tip, 2, 2)
        return sum(end % _STEP * halves[end // _STEP] for end in key)

    def _link(self, key: Key) -> None:
        ends, found = self._found[key], self._found
        after = ends.after
        for index, left in self._plays(key) if key else self._leads():
            left.sort()
            result = found.get(tuple(left)) or self._ends(tuple(left))
            if not after[index]:
                after[index] = result.alone
            elif result not in after[index]:
                after[index] = tuple(sorted((*after[index], result), key=_POINTS, reverse=True))
            if result.points:
                ends.scorers |= 1 << index
        if ends.scorers:
            ends.threat = sum(each[0].points for each in after if each) / ends.scorers.bit_count()

    def _leads(self) -> list[tuple[int, list[int]]]:
        return [
            (index, [LED_DOUBLE + tile.high, *self._early_tips(tile.high)])
            if tile.is_double
            else (index, list(tile))
            for index, tile in enumerate(self._masks.tiles)
        ]

    def _early_tips(self, number: int) -> list[int]:
        return [TIP + number] * 2 if self._rules.tips_at_once else []

    def _plays(self, key: Key) -> list[tuple[int, list[int]]]:
        """Each tile that fits, with the ends it leaves."""
        rules, double, plays = self._rules, self._double, []
        spinner_due = rules.spinner and len(key) == 2 and key[-1] < SPINNER
        for end in dict.fromkeys(key):
            number = end % _STEP
            rest = list(key)
            rest.remove(end)
            if end >= LED_DOUBLE:
                rest.append((SPINNER if rules.spinner else double) + number)
            elif end >= SPINNER and not rules.tips_at_once:
                rest += [TIP + number] * 2
            joins = self._joins[number]
            plays += [(join, [*rest, other]) for other, join in joins.items() if other != number]
            if number not in joins:  # The set has no 0-0.
                continue
            if spinner_due:
                plays.append((joins[number], [*rest, SPINNER + number, *self._early_tips(number)]))
            elif not any(each >= DOUBLE and each % _STEP == number for each in key):
                plays.append((joins[number], [*rest, double + number]))
        return plays


_charts: dict[object, Chart] = {}


def chart_for(rules: Rules) -> Chart:
    """The chart for these rules. One with a spinner takes megabytes, so only the last is kept."""
    shape = (
        rules.set,
        rules.double_blank,
        rules.game.points_for,
        rules.spinner,
        rules.tips_at_once,
        rules.tips_count,
    )
    chart = _charts.get(shape)
    if chart is None:
        _charts.clear()
        chart = _charts[shape] = Chart(rules)
    return chart
