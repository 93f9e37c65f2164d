"""Three or four players in a small terminal: their seats are the rails round the felt."""

from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region, clamp

from ...language import tr
from ...play.scene import Scene
from ...play.seats import Place, places
from ...words.grammar import series
from ...words.seats import role
from ..art.canvas import Canvas, Span, short_name, width_of
from ..art.faces import number_chip
from ..art.look import ACCENT, GOLD, MUTED, PLAIN, Ink
from .part import TablePart

_BACKS = Ink("boneyard")
_ON_RAIL = Ink("on_rail")
_MOST_BACKS = 10
"""More tiles than this are given as a figure."""


class _Detail(NamedTuple):
    """How much the top rail says of each player."""

    name: int
    wordy: bool = False
    backs: int = _MOST_BACKS
    passes: bool = True


_DETAILS = (
    *(_Detail(name, wordy=True) for name in (20, 12)),
    _Detail(12),
    *(_Detail(name, backs=0) for name in (12, 8, 6, 4)),
    _Detail(8, backs=0, passes=False),
)


def name_plate(scene: Scene, seat: int, width: int) -> Span:
    """A player's name, in their side's colour, or in gold on their turn."""
    name = short_name(scene.names[seat], width - 2)
    if seat == scene.to_act:
        return f"▶ {name} ", GOLD
    return f" {name} ", Ink("backdrop", f"side{scene.rules.side_of(seat)}", bold=True)


def paint_top(part: TablePart, canvas: Canvas) -> None:
    """The player opposite, and in the corners the names of those on the left and right."""
    seats = {place: seat for seat, place in enumerate(places(part.scene))}
    for detail in _DETAILS:
        left, top, right = (
            _on_the_top_rail(part, seats[place], place, detail) if place in seats else []
            for place in (Place.LEFT, Place.TOP, Place.RIGHT)
        )
        if width_of([*left, *top, *right]) + 4 <= canvas.width:
            break
    first, last = canvas.write(0, 0, left) + 2, canvas.width - width_of(right)
    canvas.write(last, 0, right)
    middle = (canvas.width - width_of(top[:1])) // 2 - 4  # The name stays put as the rest changes.
    canvas.write(clamp(middle, first, last - 2 - width_of(top)), 0, top)
    if part.look.outlined:  # The underline closes the outline of a tile that lies against it.
        canvas.inks[0] = [ink._replace(underline=True) for ink in canvas.inks[0]]


def _on_the_top_rail(part: TablePart, seat: int, place: Place, detail: _Detail) -> list[Span]:
    scene, passed = part.scene, part.passes(seat) if detail.passes else []
    facts = [name_plate(scene, seat, detail.name + 2)]
    if place is Place.TOP or scene.view.rack_sizes[seat] > _MOST_BACKS:
        facts.append(_backs(scene, seat, detail.backs))
    standing = role(scene, seat, partners=detail.wordy and not passed)
    facts += [(standing, _ON_RAIL), ("·" if standing and passed and detail.wordy else "", _ON_RAIL)]
    facts.append((_passes(passed, wordy=detail.wordy), _ON_RAIL._replace(bold=True)))
    facts = [fact for fact in facts if fact[0]][:: -1 if place is Place.RIGHT else 1]
    return [span for fact in facts for span in ((" ", _ON_RAIL), fact)][1:]


def paint_side(part: TablePart, canvas: Canvas, seat: int) -> None:
    """A tile a row: its back, or with open racks its two numbers."""
    scene = part.scene
    if seat == scene.view.seat and not scene.face_up:
        return  # They are in the rack.
    if not scene.open_racks:
        canvas.fill(Region(0, 1, 1, scene.view.rack_sizes[seat]), _BACKS, "▮")
        return
    tiles = sorted(scene.open_racks[seat], reverse=True)
    shown = tiles if len(tiles) <= canvas.height else tiles[: canvas.height - 2]
    apart = 2 if 2 * len(shown) <= canvas.height else 1
    for row, tile in enumerate(shown):
        halves = (number_chip(number, 1, part.out_of_reach) for number in tile)
        spans = [(text, ink._replace(underline=apart == 1)) for text, ink in halves]
        canvas.write(0, row * apart + apart - 1, spans)
    if left_out := len(tiles) - len(shown):
        canvas.text(0, len(shown), "+", ACCENT)
        canvas.text(0, len(shown) + 1, str(left_out), ACCENT)


def paint_bottom(part: TablePart, canvas: Canvas, seat: int) -> None:
    """The first person's seat beside the rack, and whose the rack is if it is not theirs."""
    scene, holder = part.scene, part.scene.view.seat
    canvas.fill(Region(0, 0, canvas.width, canvas.height), Ink(on="backdrop"))
    your_turn = tr("your turn"), ACCENT
    facts = [
        ("", PLAIN) if holder == seat else _backs(scene, seat, canvas.width - 1),
        your_turn if holder == seat == scene.to_act else (role(scene, seat), MUTED),
        (_passes(part.passes(seat), wordy=False, room=canvas.width - 1), PLAIN),
    ]
    facts, top = [fact for fact in facts if fact[0]], 1
    if holder not in (None, seat):
        assert holder is not None
        top, facts = 0, facts[:1] + facts[1:][-1:]
        canvas.write(0, canvas.height - 2, [name_plate(scene, holder, canvas.width)])
        canvas.write(1, canvas.height - 1, [your_turn])
    canvas.write(0, top, [name_plate(scene, seat, canvas.width)])
    for y, fact in enumerate(facts, top + 1):
        canvas.write(1, y, [fact])


def _backs(scene: Scene, seat: int, most: int) -> Span:
    held = scene.view.rack_sizes[seat]
    return "▮" * held if held <= most else f"▮{held}", _BACKS


def _passes(numbers: list[int], *, wordy: bool, room: int | None = None) -> str:
    if not numbers:
        return ""
    if wordy:
        return tr("passed on {numbers}", numbers=series(numbers))
    # Translators: beside a name, in very little room. The player passed on these numbers.
    apart, close = (tr("no {numbers}", numbers=gap.join(map(str, numbers))) for gap in (",", ""))
    return apart if room is None or cell_len(apart) <= room else close
