"""The side panel of a wide terminal: the open ends, the tracker and the moves."""

import asyncio
from typing import TYPE_CHECKING

from textual import getters, work
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from ...engine import Tile, View
from ...language import tr, trc
from ...play.scene import Scene
from ...records.settings import Settings
from ...words.count import count_sum, shows_count
from ...words.moves import opening, turns
from ..art.canvas import Span
from ..art.look import ACCENT, BOLD, MUTED, PLAIN, Ink
from ..background import BackgroundJob
from ..base_app import BaseApp
from ..theme import content

if TYPE_CHECKING:
    from ...coach.holds import Holds

# The coach and its words are imported where they are used: a narrow table never needs the bots.

_SECONDS_TO_SETTLE = 0.3
"""Before the table is read, which would slow a tile that is still sliding in."""


class Panel(Widget):
    app = getters.app(BaseApp)
    scene: reactive[Scene] = reactive(None)  # type: ignore[arg-type]
    settings = reactive(Settings())

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.set_reactive(Panel.scene, scene)
        self._read: tuple[View, Holds] | None = None
        """The latest view that has been read, and who holds what in it."""

    def render(self) -> Content:
        scene, (width, height) = self.scene, self.size
        gap = " " if 8 + 2 * len(scene.rules.numbers) <= width else ""
        holds = content(self._who_holds_what())
        return state_of_play(scene, self.settings, gap) + holds + moves(scene, height)

    def _who_holds_what(self) -> list[Span]:
        """The last reading stays until the next is ready, but never for another seat's eyes."""
        if not (self._read and self._reads):
            return []
        (read, holds), view = self._read, self.scene.view
        if (read.seat, read.log[0]) != (view.seat, view.log[0]):
            return []
        from .holds import summary

        return [heading(tr("Who holds what")), *summary(self.scene, holds, self.size.width)]

    @property
    def _reads(self) -> bool:
        view = self.scene.view
        in_play = view.turn is not None and bool(view.line.laid)
        return self.settings.tracker and view.seat is not None and in_play

    def watch_scene(self) -> None:
        self.workers.cancel_node(self)  # At once, or the old reading would slow the new frame.
        if self.display:
            self.call_after_refresh(self._read_the_table)

    on_show = watch_settings = watch_scene

    @work(exclusive=True)
    async def _read_the_table(self) -> None:
        view = self.scene.view
        if self._reads and not (self._read and self._read[0] == view):
            await asyncio.sleep(self.app.pause(_SECONDS_TO_SETTLE))
            self._read = view, await BackgroundJob(_who_holds, view)
            self.refresh()


def _who_holds(view: View) -> "Holds":
    from ...coach.holds import who_holds  # In the job's thread, so that no key waits for it.

    return who_holds(view)


def state_of_play(scene: Scene, settings: Settings, gap: str = " ") -> Content:
    """`gap` goes between the other halves in a row of the tracker."""
    return content([*_ends(scene), *(_tracker(scene, gap) if settings.tracker else [])])


def moves(scene: Scene, most: int | None = None) -> Content:
    view, spans = scene.view, [heading(tr("Moves, latest first"))]
    for age, turn in enumerate(turns(view.log, scene.names, view.rules)[::-1][:most]):
        bullet = Ink(f"side{view.rules.side_of(turn.seat)}")
        spans += [("▮ ", bullet), (f"{turn.words}\n", MUTED if age else PLAIN)]
    if not view.line.laid:
        spans.append((opening(view.log[0], scene.names, scene.rules), MUTED))
    return content(spans)


def heading(words: str) -> Span:
    return f"\n{words.upper()}\n", ACCENT


def _ends(scene: Scene) -> list[Span]:
    line, spans = scene.view.line, [heading(tr("Open ends"))]
    if not line.laid:
        return [*spans, (tr("Nothing is laid yet.") + "\n", MUTED)]
    spans.append((" ".join(f"({end.number})" for end in line.ends) + "\n", BOLD))
    if shows_count(scene.rules):
        spans.append((f"{count_sum(line)}\n", PLAIN))
    if line.spinner_at is not None and len(line.ends) == 2:
        tips = tr(
            "The {spinner}'s tips open when both its sides are covered.",
            spinner=tr(scene.rules.game.spinner_word),
        )
        spans.append((f"{tips}\n", MUTED))
    return spans


def _tracker(scene: Scene, gap: str) -> list[Span]:
    from ...coach.tracker import track
    from ...words.lacks import lack_words

    view, tracker = scene.view, track(scene.view)
    spans = [heading(tr("Not yet laid") if view.seat is None else tr("Unseen by you"))]
    # Translators: over two columns: how many tiles of a number are unseen, and their other halves.
    left, halves = trc("tiles remaining", "left"), tr("other halves")
    spans.append((f"{left:>6}  {halves}\n", MUTED))
    for number, unseen in enumerate(tracker.unseen):
        # Translators: the tiles with this number, as in "6s". At most two cells.
        suit = tr("{number}s", number=number)
        spans += [(f"{suit:2}", ACCENT), (f"{len(unseen):3}   ", BOLD)]
        for other in view.rules.numbers:
            out = Tile.of(number, other) in unseen
            spans.append((f"{other}{gap}", PLAIN) if out else (f"·{gap}", Ink("faint")))
        spans.append(("\n", PLAIN))
    if tracker.lacks:
        spans.append(heading(tr("Known to lack")))
    for lack in tracker.lacks:
        spans.append((f"{lack_words(lack, scene.names)}\n", PLAIN))
    return spans
