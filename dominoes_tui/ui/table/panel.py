"""The side panel of a wide terminal: the open ends, the tracker and the moves."""

from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from ...engine import Tile
from ...play.scene import Scene
from ...records.settings import Settings
from ...words.count import count_sum, shows_count
from ...words.grammar import listed
from ...words.moves import opening, turns
from ..art.canvas import Span
from ..art.look import ACCENT, BOLD, MUTED, PLAIN, Ink
from ..theme import content


class Panel(Widget):
    scene: reactive[Scene] = reactive(None)  # type: ignore[arg-type]
    settings = reactive(Settings())

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.set_reactive(Panel.scene, scene)

    def render(self) -> Content:
        scene, (width, height) = self.scene, self.size
        gap = " " if 8 + 2 * len(scene.rules.numbers) <= width else ""
        return state_of_play(scene, self.settings, gap) + moves(scene, height)


def state_of_play(scene: Scene, settings: Settings, gap: str = " ") -> Content:
    """`gap` goes between the other halves in a row of the tracker."""
    return content([*_ends(scene), *(_tracker(scene, gap) if settings.tracker else [])])


def moves(scene: Scene, most: int | None = None) -> Content:
    view, spans = scene.view, [_heading("Moves, latest first")]
    for age, turn in enumerate(turns(view.log, scene.names)[::-1][:most]):
        bullet = Ink(f"side{view.rules.side_of(turn.seat)}")
        spans += [("▮ ", bullet), (f"{turn.words}\n", MUTED if age else PLAIN)]
    if not view.line.laid:
        spans.append((opening(view.log[0], scene.names), MUTED))
    return content(spans)


def _heading(words: str) -> Span:
    return f"\n{words.upper()}\n", ACCENT


def _ends(scene: Scene) -> list[Span]:
    line, spans = scene.view.line, [_heading("Open ends")]
    if not line.laid:
        return [*spans, ("Nothing is laid yet.\n", MUTED)]
    spans.append((" ".join(f"({end.number})" for end in line.ends) + "\n", BOLD))
    if shows_count(scene.rules):
        spans.append((f"{count_sum(line)}\n", PLAIN))
    if line.spinner_at is not None and len(line.ends) == 2:
        word = scene.rules.game.spinner_word
        spans.append((f"The {word}'s tips open when both its sides are covered.\n", MUTED))
    return spans


def _tracker(scene: Scene, gap: str) -> list[Span]:
    from ...coach.tracker import track  # A narrow table of people never needs the bots.

    view, tracker = scene.view, track(scene.view)
    spans = [_heading("Not yet laid" if view.seat is None else "Unseen by you")]
    spans.append(("  left  other halves\n", MUTED))
    for number, unseen in enumerate(tracker.unseen):
        spans += [(f"{number}s", ACCENT), (f"{len(unseen):3}   ", BOLD)]
        for other in view.rules.numbers:
            out = Tile.of(number, other) in unseen
            spans.append((f"{other}{gap}", PLAIN) if out else (f"·{gap}", Ink("faint")))
        spans.append(("\n", PLAIN))
    if tracker.lacks:
        spans.append(_heading("Known to lack"))
    for lack in tracker.lacks:
        spans.append((f"{scene.names[lack.seat]}: {listed(lack.numbers)} ({lack.why})\n", PLAIN))
    return spans
