"""A way through a review: which decisions are listed, and which is being looked at."""

from typing import NamedTuple

from .review import Decision, HandReview, Moment, Review


class GraphPoint(NamedTuple):
    """One bar of the graph. Without a moment it is the start or the end of a hand."""

    win: float
    moment: Moment | None = None


class ReviewCursor:
    """The listed decisions, and after them luck and skill. It grows as hands are reviewed."""

    def __init__(self, review: Review) -> None:
        self.review = review
        self.hands: list[HandReview] = []
        self.listed: list[Moment] = []
        self._in_order: list[Moment] = []
        self.place = 0
        self.seats = review.people
        self.costliest_first = False

    @property
    def complete(self) -> bool:
        return sum(hand.complete for hand in self.hands) == len(self.review.numbers)

    @property
    def moment(self) -> Moment | None:
        """The decision being looked at. None on the last row, which is luck and skill."""
        return self.listed[self.place] if self.place < len(self.listed) else None

    @property
    def decision(self) -> Decision | None:
        return self.moment.decision if self.moment else None

    @property
    def hand(self) -> HandReview | None:
        if self.moment is None:
            return None
        return self.hands[self.moment.scene.view.hand - self.hands[0].number]

    @property
    def seat(self) -> int:
        """Whose chances the graph shows."""
        seat = self.moment.scene.view.seat if self.moment else None
        return self.seats[0] if seat is None else seat

    def graph(self) -> list[GraphPoint]:
        """Through this decision's hand, or at luck and skill through every hand."""
        hands, side = [self.hand] if self.hand else self.hands, self.review.rules.side_of(self.seat)
        points = [GraphPoint(hand.before[side]) for hand in hands[:1]]
        for hand in hands:
            points += [GraphPoint(moment.win, moment) for moment in hand.moments_of([self.seat])]
            points.append(GraphPoint(hand.after[side]))
        return points

    def add(self, hand: HandReview) -> None:
        """The next hand, or more of the last one."""
        self.hands = [*(each for each in self.hands if each.complete), hand]
        self._list()

    def switch_seats(self) -> None:
        review = self.review
        self.seats = review.everyone if self.seats == review.people else review.people
        self._list()

    def switch_order(self) -> None:
        self.costliest_first = not self.costliest_first
        self._list()
        if self.costliest_first:
            self.place = 0

    def go_to(self, place: int) -> None:
        self.place = min(max(place, 0), len(self.listed))

    def place_of(self, moment: Moment | None) -> int | None:
        return next((at for at, each in enumerate(self.listed) if each is moment), None)

    def number_of(self, moment: Moment) -> int:
        """A listed decision's number in the order of play, however the list is sorted."""
        return next(at for at, each in enumerate(self._in_order, 1) if each is moment)

    def turn_hand(self, by: int) -> None:
        """To the first listed decision of the nearest hand that way; past the last, to the end."""
        numbers = [moment.scene.view.hand for moment in self.listed]
        here = self.hand.number if self.hand else len(self.review.numbers) + max(numbers, default=0)
        onward = [number for number in numbers if (number - here) * by > 0]
        if onward:
            self.place = numbers.index(min(onward, key=lambda number: abs(number - here)))
        elif by > 0:
            self.place = len(self.listed)

    def _list(self) -> None:
        was, at_the_end = self.moment, bool(self.listed) and self.moment is None
        moments = (moment for hand in self.hands for moment in hand.moments_of(self.seats))
        self._in_order = [moment for moment in moments if moment.grade]
        self.listed = self._in_order.copy()
        if self.costliest_first:
            self.listed.sort(key=lambda each: -each.grade.cost if each.grade else 0)
        self.place = len(self.listed) if at_the_end else self.place_of(was) or 0
