"""Two moves played out on the table a step at a time, and the racks as they really were."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import HorizontalGroup
from textual.timer import Timer
from textual.widgets import Static

from ...coach.demonstration import demonstrate
from ...coach.reasons import Reason
from ...engine import Rules
from ...language import marked, tr
from ...play.scene import Scene
from ...words import review as words
from .. import keys
from ..art.canvas import Span
from ..art.look import ACCENT, MUTED, PLAIN
from ..screens.base import BaseScreen
from ..table.table import Table
from ..theme import content

_SECONDS_A_STEP = {"fast": 0.7, "normal": 1.3, "slow": 2.4}
_STEPS_AT_THE_END = 2.5


class DemonstrationScreen(BaseScreen):
    """It plays by itself until a key takes over. It opens on `hindsight` if told to look back."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *keys.MOVES,
        keys.reused(keys.GO_ON, "step(1)", "", show=False),
        keys.reused(keys.UP, "other_move", "", show=False),
        keys.reused(keys.DOWN, "other_move", marked("other line"), marked("the other move")),
        *(keys.WATCH, keys.HELD, keys.BACK),
    ]
    DEFAULT_CSS = """
    DemonstrationScreen {
        #caption { min-height: 2; background: $bar; }
        #label { width: auto; max-width: 50%; padding: 0 1; }
        #about { width: 1fr; padding: 0 1; }
    }
    """

    def __init__(
        self, scene: Scene, reason: Reason, hindsight: Scene | None = None, look_back: bool = False
    ) -> None:
        super().__init__()
        self._scene, self._hindsight, self._looking_back = scene, hindsight, look_back
        self._reason, self._variations = reason, demonstrate(scene, reason)
        self._steps = [(each, frame) for each in self._variations for frame in each.frames]
        self._place = 0
        self._timer: Timer | None = None
        self._label, self._about = Static(id="label"), Static(id="about")
        opening = hindsight if look_back and hindsight else self._steps[0][1].scene
        self.table = Table(opening, classes="-no-panel")

    @property
    def rules(self) -> Rules:
        return self._scene.rules

    def content(self) -> ComposeResult:
        yield HorizontalGroup(self._label, self._about, id="caption")
        yield self.table.data_bind(BaseScreen.settings)

    def on_mount(self) -> None:
        if self._looking_back:
            self._show()
        else:
            self.action_watch()

    def on_screen_suspend(self) -> None:
        self._stop()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {
            "step": not self._looking_back,
            "other_move": not self._looking_back,
            "watch": bool(self._steps),
            "held": self._hindsight is not None,
        }.get(action, True)

    def action_watch(self) -> None:
        self._looking_back = False
        self._go_to(0, play_on=True)

    def action_step(self, by: int) -> None:
        self._go_to(self._place + by)

    def action_other_move(self) -> None:
        second = len(self._variations[0].frames)
        self._go_to(second if self._place < second else 0, play_on=True)

    def action_held(self) -> None:
        if self._looking_back and not self._place:  # It was opened for this alone.
            self.action_back()
            return
        self._stop()
        self._looking_back = not self._looking_back
        self._show()

    def _go_to(self, place: int, play_on: bool = False) -> None:
        self._stop()
        if not 0 <= place < len(self._steps):
            return
        onward, self._place = place == self._place + 1, place
        scene, events = self._steps[place][1]
        self._show()
        if onward:
            self.table.act_out(events, self.app.tempo)
        seconds = self.app.pause(_SECONDS_A_STEP[self.settings.pace])
        if play_on and seconds:
            wait = seconds * (_STEPS_AT_THE_END if scene.view.turn is None else 1)
            self._timer = self.set_timer(wait, lambda: self._go_to(place + 1, play_on=True))

    def _stop(self) -> None:
        if self._timer:
            self._timer.stop()

    def _show(self) -> None:
        if self._looking_back and self._hindsight:
            self.table.scene = self._hindsight
            label, about = [(tr(words.HINDSIGHT).upper(), ACCENT)], [(tr(words.REALLY_HELD), PLAIN)]
        else:
            self.table.scene = self._steps[self._place][1].scene
            deal = words.about_the_deal(self._reason)
            label = [(f"{tr(words.ONE_WAY).upper()}\n", ACCENT), (deal, MUTED)]
            about = self._moves()
        self._label.update(content(label))
        self._about.update(content(about))
        self.refresh_bindings()

    def _moves(self) -> list[Span]:
        """The one being played is marked, and one that has ended has its points."""
        current, lines, steps = self._steps[self._place][0], [], 0
        for each in self._variations:
            steps += len(each.frames)
            told = words.variation_points if self._place >= steps - 1 else words.variation_title
            mark, ink = ("▶", ACCENT) if each is current else (" ", PLAIN)
            lines.append((f"{mark} {told(self._scene, each)}", ink))
        return [lines[0], ("\n", PLAIN), lines[1]]
