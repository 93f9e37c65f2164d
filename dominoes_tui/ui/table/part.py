"""The base of the table's drawn parts, and what the mouse can do to them."""

from dataclasses import dataclass

from textual.geometry import Offset
from textual.reactive import var

from ...engine import End, Tile
from ...play.cursor import Cursor
from ...play.scene import Scene
from ...play.seats import passed_on
from ..art.faces import BRIGHT, DULL, Dress
from ..art.look import Look
from ..widgets.painted import Gesture, Painted

LEAD_MARK = "◆"


@dataclass
class TileClicked(Gesture):
    tile: Tile


@dataclass
class TileHovered(Gesture):
    tile: Tile


@dataclass
class TileGrabbed(Gesture):
    tile: Tile


@dataclass
class TileDropped(Gesture):
    """A tile was dropped in the rack, at a place counted from 0."""

    tile: Tile
    place: int


@dataclass
class EndClicked(Gesture):
    end: End | None
    """None is the place of the lead."""


@dataclass
class FeltCrossed(Gesture):
    at: Offset


@dataclass
class FeltReleased(Gesture):
    at: Offset


@dataclass
class CallClicked(Gesture):
    call: int | None


@dataclass
class CallStepped(Gesture):
    by: int


class BoneyardClicked(Gesture):
    pass


class TablePart(Painted):
    """Bound to the scene that may be shown now. It never holds more than that."""

    scene: var[Scene] = var(None, init=False)  # type: ignore[arg-type]
    cursor = var(Cursor(), init=False)
    preview = var(False, init=False)
    """Whether to show what a play would score before it is made."""
    tracking = var(True, init=False)
    """Whether to keep count for the players of what has been laid and passed on."""
    seated = var(False, init=False)
    """Whether the players have seats round the felt."""
    watch_cursor = watch_preview = watch_tracking = watch_seated = Painted.redraw

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.set_reactive(TablePart.scene, scene)

    @property
    def look(self) -> Look:
        return super().look.for_set(self.scene.rules.set)

    def watch_scene(self) -> None:
        self.forget()

    def passes(self, seat: int) -> list[int]:
        return passed_on(self.scene.view, seat) if self.tracking and not self.scene.ended else []

    @property
    def out_of_reach(self) -> Dress:
        """For a tile that cannot be laid: while a person chooses, only their choices are bright."""
        return DULL if self.scene.choosing else BRIGHT

    def run_animation(self, attribute: str, seconds: float, easing: str = "linear") -> None:
        """Take an attribute from 0 to 1, where it rests. Nothing waits for this."""
        if seconds:
            setattr(self, attribute, 0.0)
            self.animate(attribute, 1.0, duration=seconds, easing=easing)
