"""The step further in at setup: each seat's name and level, and the target."""

from collections.abc import Sequence
from contextlib import suppress
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.message import Message
from textual.reactive import var
from textual.widget import Widget
from textual.widgets import Input, Static

from ...engine import RulesError
from ...engine.rules import SEATS
from ...language import marked, tr
from ...play.plan import Plan
from ...records.values import as_rule
from .. import keys
from ..art.look import Ink
from ..theme import content
from ..widgets.chooser import Chooser
from ..widgets.fields import Field, text_field
from ..widgets.key_button import ActionText
from .seating import kind_name


class SeatsForm(Widget):
    """Edits the plan in place."""

    DEFAULT_CSS = """
    SeatsForm {
        height: 100%;
        padding-left: 2;
        .row > Static { width: auto; margin-right: 1; }
        .row > Input { width: 23; }
        .row > .pick { margin: 0; padding: 0 1 0 0; color: $accent; background: $button; }
        .row > Chooser { width: 1fr; }
        #numbers { dock: bottom; }
        #numbers > #target { width: 7; }
        #numbers > ActionText { margin: 0; padding: 0 1; color: $accent; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        *(keys.UP, keys.DOWN),
        *keys.pair(
            keys.reused(
                keys.LEFT, "pick(-1)", marked("who has played"), marked("someone who has played")
            ),
            keys.reused(keys.RIGHT, "pick(1)", marked("who has played")),
        ),
    ]
    people: var[Sequence[str]] = var((), bindings=True)
    """Everybody who has played."""

    class Changed(Message):
        pass

    def __init__(self, plan: Plan) -> None:
        super().__init__()
        self._plan = plan
        seats = range(SEATS[-1])
        self._labels = [Static() for _ in seats]
        self._names = [text_field("", f"name{seat}") for seat in seats]
        self._kinds = [Chooser(f"kind{seat}", "", (), None, indent=0) for seat in seats]
        self._picks = [
            ActionText(f"pick(1, {seat})", "▼", node=self).add_class("pick") for seat in seats
        ]
        self._rows = [
            Horizontal(*row, classes="row")
            for row in zip(self._labels, self._names, self._picks, self._kinds, strict=True)
        ]
        self._target = text_field("", "target")
        self._goal = Static()
        self.reword()
        self.show()

    def compose(self) -> ComposeResult:
        yield from self._rows
        with Horizontal(id="numbers", classes="row"):
            yield self._goal
            yield ActionText("step_target(-1)", "◀")
            yield self._target
            yield ActionText("step_target(1)", "▶")

    def reword(self) -> None:
        self._goal.update(Content(tr("Play to")))

    def show(self) -> None:
        plan, teams = self._plan, self._plan.values["teams"]
        kinds = [(level, kind_name(level)) for level in (None, *plan.levels)]
        for seat, player in enumerate(plan.chairs):
            side = seat % 2 if teams else seat
            mark = "AB"[side] if teams else str(seat + 1)
            self._rows[seat].display = seat < plan.seats
            self._labels[seat].update(content([(mark, Ink(f"side{side}", bold=True))]))
            self._names[seat].offer(player.name)
            others = {*self._others(seat)} - {player.name}
            self._picks[seat].visible = self._names[seat].has_choices = bool(others)
            self._kinds[seat].options, self._kinds[seat].value = kinds, player.bot
        self._target.offer(str(plan.values["target"]))

    watch_people = show

    def focus_row(self, row: int) -> None:
        self.screen.set_focus([*self._names[: self._plan.seats], self._target][row])

    def _others(self, seat: int) -> list[str]:
        """Those who have played and could take this seat."""
        return self._plan.could_sit(seat, self.people)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        field = self.screen.focused
        by_key = action == "pick" and len(parameters) == 1
        return not by_key or (isinstance(field, Field) and field.picking)

    def action_pick(self, by: int, seat: int | None = None) -> None:
        seat = (
            next(at for at, it in enumerate(self._names) if it.has_focus) if seat is None else seat
        )
        names, name = self._others(seat), self._names[seat].value
        place = names.index(name) + by if name in names else min(by, 0)
        self._plan.rename(seat, names[place % len(names)])
        self.show()
        self.focus_row(seat)
        self.post_message(self.Changed())

    def take_target(self) -> None:
        """Put the target that is typed into the plan, or refuse it."""
        self._plan.set_rule(*as_rule("target", self._target.value))

    @property
    def next_name(self) -> Input | None:
        """After a name, people expect Enter to go to the next person's."""
        names, players, focus = self._names, self._plan.players, self.app.focused
        focused = next((seat for seat, name in enumerate(names) if name is focus), len(names))
        later = range(focused + 1, len(players))
        return next((names[seat] for seat in later if not players[seat].bot), None)

    def action_row(self, by: int) -> None:
        """Keep to a column, so that one name after another can be typed."""
        focused, seats = self.screen.focused, self._plan.seats
        column: list[Widget | None] = [*self._names[:seats], self._target]
        if isinstance(focused, Chooser):
            column = [*self._kinds[:seats], self._target]
        if focused in column:
            self.screen.set_focus(column[(column.index(focused) + by) % len(column)])

    def on_chooser_chose(self, message: Chooser.Chose) -> None:
        message.stop()
        self._plan.set_level([it.key for it in self._kinds].index(message.key), message.value)
        self.show()
        self.post_message(self.Changed())

    def on_input_changed(self, message: Input.Changed) -> None:
        if not message.input.has_focus:  # It was `show` that changed it.
            return
        if message.input is self._target:
            with suppress(RulesError):
                self.take_target()
        else:
            self._plan.rename(
                [it.id for it in self._names].index(message.input.id), message.input.value
            )
        self.post_message(self.Changed())
