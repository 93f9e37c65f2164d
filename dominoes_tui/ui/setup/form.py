"""Setup's form: the seats, the target, the house rules and Start."""

from collections.abc import Iterator
from contextlib import suppress
from typing import ClassVar, cast

from textual import on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Grid, Horizontal
from textual.content import Content
from textual.geometry import clamp
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Input, Static

from ...engine import Level, RulesError
from ...engine.rules import LOVE_TARGET, RULE_VALUES, check_value
from ...play.plan import Plan
from ...records.values import as_rule
from ...words.house_rules import changes
from .. import keys
from ..art.look import GOLD, MUTED, Ink
from ..theme import content
from ..widgets.chooser import Chooser
from ..widgets.fields import KeyButton, text_field
from .nudges import Nudges

_PARTNERS = ((4, True), "2 v 2")
_TABLES = (((2, False), "2"), ((3, False), "3"), ((4, False), "4"), _PARTNERS)
_KINDS = (
    (None, "a person"),
    *(
        (level, f"computer: {level:9}{'●' * rank:·<{len(Level)}}")
        for rank, level in enumerate(Level, 1)
    ),
)


class Form(Widget):
    """Edits the plan in place."""

    DEFAULT_CSS = """
    Form {
        height: 100%;
        padding: 1 2 0 0;
        align-horizontal: center;
        & > * { max-width: 90; }
        & > #seats { grid-size: 3; grid-columns: 4 19 1fr; grid-rows: 1; height: 5; }
        #seats > Static { padding-left: 2; }
        #seats > Input { width: 100%; }
        #target { width: 7; margin-right: 1; }
        Nudges { width: 1fr; }
        #changes { width: 1fr; padding: 0; text-wrap: nowrap; text-overflow: ellipsis; }
        & > #go { height: 3; }
        #notice { width: 1fr; height: 3; padding: 0 2; content-align: left middle; }
        #start { width: 20; height: 3; margin: 0; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [keys.UP, keys.DOWN]

    class Changed(Message):
        pass

    def __init__(self, plan: Plan) -> None:
        super().__init__()
        self._plan = plan
        self._table = Chooser("table", "Players", (), None, indent=11)
        self._labels: list[Static] = []
        self._names: list[Input] = []
        self._kinds: list[Chooser] = []
        self._seats = Grid(*self._new_seats(), id="seats")
        self._target, self._nudges = text_field("", "target"), Nudges()
        self._changes = Static(id="changes")
        self._notice = Static(id="notice", classes="problem")

    def compose(self) -> ComposeResult:
        yield self._table
        yield self._seats
        yield Horizontal(
            Static("Target", classes="label"), self._target, self._nudges, classes="row"
        )
        rules = (Static("Rules", classes="label"), KeyButton(keys.HOUSE_RULES), self._changes)
        yield Horizontal(*rules, id="rules", classes="row")
        yield Horizontal(self._notice, KeyButton(keys.START, GOLD, id="start"), id="go")

    def _new_seats(self) -> Iterator[Widget]:
        """A seat's fields are made when it is first used, since each delays the first frame."""
        for seat in range(len(self._names), self._plan.seats):
            self._labels.append(Static())
            self._names.append(text_field(self._plan.chairs[seat].name, f"name{seat}"))
            self._kinds.append(Chooser(f"kind{seat}", "", _KINDS, None, indent=0))
            yield from (self._labels[seat], self._names[seat], self._kinds[seat])

    def show(self) -> None:
        plan, values = self._plan, self._plan.values
        if new := list(self._new_seats()):
            self._seats.mount_all(new)
        self._table.options = (_PARTNERS,) if plan.needs_partners else _TABLES
        self._table.value = (plan.seats, values["teams"])
        for seat, player in enumerate(plan.chairs[: len(self._names)]):
            label, name, kind = self._labels[seat], self._names[seat], self._kinds[seat]
            label.visible = name.visible = kind.visible = seat < plan.seats
            side = seat % 2 if values["teams"] else seat
            mark = "AB"[side] if values["teams"] else str(seat + 1)
            label.update(content([(mark, Ink(f"side{side}", bold=True))]), layout=False)
            name.value, kind.value = player.name, player.bot
        self._target.value, self._nudges.usual = str(values["target"]), plan.targets
        # In a plain game, partners are a choice of seats and not a change of rules.
        seating = {} if plan.way.house else {"teams": plan.usual["teams"]}
        changed = changes(plan.way.name, plan.seats, plan.house | seating)
        self._changes.update(content([(changed or "standard", MUTED)]), layout=False)
        self.complain("")

    def complain(self, words: str) -> None:
        self._notice.update(Content(words), layout=False)

    def take_target(self) -> None:
        """Put the target that is typed into the plan, or refuse it."""
        _, target = as_rule("target", self._target.value)
        check_value("target", target)
        self._plan.set_rule("target", cast(int, target))

    def go_to_next_name(self) -> bool:
        """After a name, people expect the next name. Says whether there was one."""
        going_on = self.screen.focused in self._names[: self._plan.seats - 1]
        if going_on:
            self.action_row(1)
        return going_on

    def action_row(self, by: int) -> None:
        """Keep to a column, so that one name after another can be typed."""
        focused = self.screen.focused
        column = self._kinds if focused in self._kinds else self._names
        fields: list[Widget | None] = [self._table, *column[: self._plan.seats], self._target]
        self.screen.set_focus(fields[(fields.index(focused) + by) % len(fields)])

    def on_chooser_chose(self, message: Chooser.Chose) -> None:
        if message.key == "table":
            self._plan.set_table(*message.value)
        else:
            self._plan.set_level(int(message.key.removeprefix("kind")), message.value)
        self._changed()

    def on_input_changed(self, message: Input.Changed) -> None:
        if not message.input.has_focus:  # It was `show` that changed it.
            return
        self.complain("")
        if message.input is self._target:
            with suppress(RulesError):
                self.take_target()
            self.post_message(self.Changed())
        else:
            self._plan.rename(self._names.index(message.input), message.value)

    @on(Nudges.Clicked)
    def _nudged(self, click: Nudges.Clicked) -> None:
        values = self._plan.values
        highest = LOVE_TARGET if values["love"] else int(RULE_VALUES["target"][-1])
        target = click.target or int(values["target"]) + click.by
        self._plan.set_rule("target", clamp(target, 1, highest))
        self._changed()

    def _changed(self) -> None:
        self.show()
        self.post_message(self.Changed())
