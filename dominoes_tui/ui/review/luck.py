"""Luck and skill: for each side, what the tiles gave and what the choices cost."""

from ...coach.review import luck_of, skill_of
from ...words.results import side_names
from ...words.review import LUCK, LUCK_AND_SKILL, journey, luck_words, skill_label, skill_summary
from ..art.canvas import Canvas, padded
from ..art.look import ACCENT, MUTED, PLAIN, Ink
from .labels import HAND_BY_HAND, hand_by_hand
from .marks import ReviewPart

_LABEL, _HALF_BAR = 18, 8


class LuckAndSkill(ReviewPart):
    def paint(self, canvas: Canvas) -> None:
        review, hands = self.cursor.review, self.cursor.hands
        if not hands:
            return
        rules = review.rules
        lucks = [luck_of(side, hands) for side in range(rules.sides)]
        skills = [skill_of(seat, hands) for seat in review.everyone]
        most = max(*map(abs, lucks), *(skill.lost for skill in skills), 0.01)
        gap = int(canvas.height > 3 * rules.sides + rules.seats)
        canvas.text(2, gap, LUCK_AND_SKILL.upper(), ACCENT)
        y = 1 + 2 * gap
        for side, name in enumerate(side_names(rules, review.names)):
            canvas.write(
                2, y, [(name, Ink(f"side{side}", bold=True)), (f"  {journey(side, hands)}", MUTED)]
            )
            rows = [(LUCK, lucks[side], luck_words(lucks[side]))]
            rows += [
                (skill_label(review.names[seat]), -skills[seat].lost, skill_summary(skills[seat]))
                for seat in rules.seats_of(side)
            ]
            for label, change, words in rows:
                y += 1
                _paint_row(canvas, y, label, change / most, words)
            y += 1 + gap
        if 1 < len(hands) < canvas.height - y:
            canvas.text(4, y, HAND_BY_HAND, MUTED)
            for row, hand in enumerate(hands, y + 1):
                canvas.text(4, row, hand_by_hand(self.cursor, hand))


def _paint_row(canvas: Canvas, y: int, label: str, share: float, words: str) -> None:
    """A bar to the left of the middle for a loss, and to the right for a gain."""
    middle = canvas.text(4, y, padded(label, _LABEL), PLAIN) + _HALF_BAR
    length = round(abs(share) * _HALF_BAR)
    canvas.text(middle - _HALF_BAR, y, "┼".center(2 * _HALF_BAR + 1, "─"), Ink("faint"))
    start, colour = (middle + 1, "side0") if share > 0 else (middle - length, "warning")
    canvas.text(start, y, "━" * length, Ink(colour, bold=True))
    canvas.write(middle + _HALF_BAR + 2, y, [(words, PLAIN)])
