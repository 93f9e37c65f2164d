"""The list of decisions, which ends with luck and skill."""

from collections import Counter

from textual import on
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import OptionList, Static

from ...coach.review import Moment
from ...coach.review_cursor import ReviewCursor
from ...language import tr
from ...words.advice import cost_words, verdict_name
from ...words.moves import move_words
from ...words.review import LUCK_AND_SKILL
from ..art.canvas import Span, width_of
from ..art.look import ACCENT, BOLD, MUTED, PLAIN
from ..theme import content
from .verdicts import SIGNS, DecisionClicked, ink_of, signed

_WIDTH = 37
"""Of a row, inside the padding and the scrollbar."""


class _Rows(OptionList, can_focus=False, inherit_bindings=False):
    """The rows of the list. The screen's keys move through them, so they have none of their own."""


class Decisions(Vertical):
    DEFAULT_CSS = """
    Decisions {
        width: 40;
        & > Static { padding: 0 1; }
        & > OptionList {
            height: 1fr;
            max-height: 100%;
            padding: 0 0 0 1;
            border: none;
            background: $backdrop;
            scrollbar-size-vertical: 0;
            & > .option-list--option-highlighted { background: $bar; }
            & > .option-list--option-hover { background: $backdrop; text-style: underline; }
        }
    }
    """

    def __init__(self, cursor: ReviewCursor) -> None:
        super().__init__()
        self._cursor, self._rows, self._tally = cursor, _Rows(), Static()
        self._heading = Static(" ")
        self._shown: list[Content] = []

    def compose(self) -> ComposeResult:
        yield from (self._heading, self._rows, self._tally)

    def show(self) -> None:
        cursor, rows = self._cursor, self._rows
        heading = _spread([(tr("Decisions").upper(), MUTED)], [(tr("cost in points"), MUTED)])
        self._heading.update(content(heading), layout=False)
        texts = [*map(self._row, cursor.listed), [(f"    {tr(LUCK_AND_SKILL)}", BOLD)]]
        prompts = [
            content([("▶" if place == cursor.place else " ", ACCENT), *text])
            for place, text in enumerate(texts)
        ]
        if len(prompts) == len(self._shown):
            for place, (old, new) in enumerate(zip(self._shown, prompts, strict=True)):
                if old != new:
                    rows.replace_option_prompt_at_index(place, new)
        else:
            rows.set_options(prompts)
        self._shown, rows.highlighted = prompts, cursor.place
        times = Counter(moment.grade.verdict for moment in cursor.listed if moment.grade)
        tally = [(f"{verdict_name(each)} {times[each]}  ", ink_of(each)) for each in SIGNS]
        self._tally.update(content(tally))

    def _row(self, moment: Moment) -> list[Span]:
        """The number, the move and its cost; under them the verdict, the player and the hand."""
        cursor, view, grade = self._cursor, moment.scene.view, moment.grade
        assert grade is not None
        assert view.seat is not None
        move = [(f"{cursor.number_of(moment):3} ", BOLD), (move_words(view, moment.move), PLAIN)]
        cost = cost_words(view.rules, grade.played) if grade.cost else ""
        about = [moment.scene.names[view.seat]] if len(cursor.seats) > 1 else []
        about += [tr("hand {n}", n=view.hand)] if len(cursor.review.numbers) > 1 else []
        return [
            *_spread(move, [(cost, ink_of(grade.verdict))], _WIDTH - 1),
            ("\n     ", PLAIN),
            signed(grade.verdict),
            ("".join(f" · {each}" for each in about), MUTED),
        ]

    @on(OptionList.OptionSelected)
    def _selected(self, selected: OptionList.OptionSelected) -> None:
        self.post_message(DecisionClicked(selected.option_index))


def _spread(left: list[Span], right: list[Span], width: int = _WIDTH) -> list[Span]:
    return [*left, (" " * max(width - width_of(left) - width_of(right), 1), PLAIN), *right]
