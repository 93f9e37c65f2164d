"""The line of play on the felt: its tiles, their joins and the open ends."""

from collections.abc import Collection, Sequence

from textual.geometry import Offset, Region

from ...engine import End
from ...engine.line import Laid, Line
from ...layout import Heading, Layout, Placed
from .canvas import Canvas
from .faces import Dress
from .look import GOLD, Ink, Look
from .tiles import draw_back, draw_tile


def draw_line(
    canvas: Canvas,
    origin: Offset,
    line: Line,
    layout: Layout,
    look: Look,
    *,
    show_count: bool,
    lit: Collection[End | None] = (),
    sides: Sequence[int] = (),
    mark_last: bool = True,
    in_the_air: bool = False,
) -> list[Dress]:
    """Draw the tiles, lighting the halves that are counted or else those at the `lit` ends.

    With `sides`, each tile's edge has the colour of the side that laid it.
    Returns how each is dressed, since a last tile that is `in_the_air` is left to the caller.
    """
    dresses = _dresses(line, set(End) if show_count else lit, sides, mark_last=mark_last)
    landed = layout.tiles[:-1] if in_the_air else layout.tiles
    if not (look.outlined or look.pictures):
        for placed in landed:
            if placed.joined_to is not None:
                _draw_join(canvas, origin, placed, layout.tiles[placed.joined_to])
    if layout.folded:
        _draw_pile(
            canvas, Region(*layout.tiles[0].rect).translate(origin), len(layout.folded), look
        )
    for at, (laid, placed) in enumerate(zip(line.laid, layout.tiles, strict=True)):
        if at < len(landed) and at not in layout.folded:
            draw_laid(canvas, origin, laid, placed, layout, look, dresses[at])
    return dresses


def _dresses(
    line: Line, lit: Collection[End | None], sides: Sequence[int], *, mark_last: bool
) -> list[Dress]:
    counted, dresses = _end_halves(line, lit), []
    for at in range(len(line.laid)):
        last = mark_last and at == len(line.laid) - 1
        edge = f"side{sides[at]}" if sides else "last" if last else "edge"
        halves = (at, 0) in counted, (at, 1) in counted
        dresses.append(Dress(edge=edge, counted=halves, ringed=last))
    return dresses


def draw_laid(
    canvas: Canvas,
    origin: Offset,
    laid: Laid,
    placed: Placed,
    layout: Layout,
    look: Look,
    dress: Dress,
) -> Region:
    halves = (laid.inner, laid.outer)
    if placed.heading in (Heading.NORTH, Heading.WEST):
        halves, dress = halves[::-1], dress._replace(counted=dress.counted[::-1])
    upright = placed.heading in (Heading.NORTH, Heading.SOUTH)
    x, y = origin + Offset(placed.rect.x, placed.rect.y)
    return draw_tile(
        canvas, x, y, halves, upright=upright, size=layout.size.name, look=look, dress=dress
    )


def on_the_way(before: Layout, after: Layout, elapsed: float) -> Layout:
    """A line that is sliding or shrinking: the new tiles, some way from the old ones' centres."""
    tiles = list(after.tiles)
    for at, (old, new) in enumerate(zip(before.tiles, after.tiles, strict=False)):
        start, end = Region(*old.rect).center, Region(*new.rect).center
        right, down = (round((a - b) * (1 - elapsed)) for a, b in zip(start, end, strict=True))
        tiles[at] = new._replace(rect=new.rect.moved(right, down))
    return after._replace(tiles=tuple(placed._replace(joined_to=None) for placed in tiles))


def draw_marker(canvas: Canvas, area: Region, number: int, look: Look, *, lit: bool) -> None:
    """An open end, showing the number it needs."""
    x, y = area.x + (area.width - 3) // 2, area.y + (area.height - 1) // 2
    if area.height > 2 and not look.outlined:
        ink, dashes = Ink("gold" if lit else "on_felt"), "╌" * (area.width - 2)
        canvas.text(area.x, area.y, f"╭{dashes}╮", ink)
        canvas.text(area.x, y, "╎".ljust(area.width - 1) + "╎", ink)
        canvas.text(area.x, area.bottom - 1, f"╰{dashes}╯", ink)
    # Among tiles with digits or no colour, brackets keep a marker from being read as half of one.
    alike = look.outlined or (look.digits and not look.pictures)
    left, right = ("[]" if lit else "()") if alike else "  "
    canvas.text(
        x, y, f"{left}{number}{right}", GOLD if lit else Ink("on_felt", "marker", bold=True)
    )


def _draw_pile(canvas: Canvas, footprint: Region, tiles: int, look: Look) -> None:
    """The folded middle of the line: face down, with the number of tiles in it."""
    face = footprint.shrink((0, 1, 1, 0))
    draw_back(canvas, face, look)
    label = f"…{tiles}…" if face.width > 3 else str(tiles)
    x, y = face.x + (face.width - len(label)) // 2, face.y + (face.height - 1) // 2
    canvas.text(x, y, label, Ink("face", "back", bold=True))


def _end_halves(line: Line, ends: Collection[End | None]) -> set[tuple[int, int]]:
    """Pairs of a tile's place in the line and its half: 0 is the inner, 1 the outer."""
    halves = set()
    for end, numbers, at in line.terms:
        if end not in ends:
            continue
        if len(numbers) == 2:
            halves |= {(at, 0), (at, 1)}
        elif at == line.spinner_at:
            halves.add((at, int(end is End.DOWN)))
        else:
            halves.add((at, int(not (at == 0 and end is End.LEFT))))
    return halves


def _draw_join(canvas: Canvas, origin: Offset, one: Placed, other: Placed) -> None:
    """Darken the gap between two joined tiles, so that the eye can follow the line."""
    first, second = (Region(x, y, w - 1, h - 1) for x, y, w, h in (one.rect, other.rect))
    left, right = sorted((max(first.x, second.x), min(first.right, second.right)))
    top, bottom = sorted((max(first.y, second.y), min(first.bottom, second.bottom)))
    canvas.fill(Region.from_corners(left, top, right, bottom).translate(origin), Ink(on="join"))
