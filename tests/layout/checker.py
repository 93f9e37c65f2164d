"""What a layout must hold, checked cell by cell with none of the layout's own code."""

from functools import cache
from itertools import combinations
from types import SimpleNamespace

FOOTPRINTS = {
    "small": ((8, 2), (4, 4)),
    "snug": ((8, 3), (4, 5)),
    "medium": ((12, 3), (6, 5)),
    "true": ((12, 4), (6, 8)),
    "large": ((16, 4), (8, 8)),
}
MARKERS = {"small": (3, 1), "snug": (3, 2), "medium": (5, 2), "true": (5, 3), "large": (7, 3)}
STEPS = {"NORTH": (0, -1), "EAST": (1, 0), "SOUTH": (0, 1), "WEST": (-1, 0)}


@cache
def cells(rect, border=0):
    x, y, width, height = rect
    return {
        (column, row)
        for column in range(x - border, x + width + border)
        for row in range(y - border, y + height + border)
    }


def contact(one, other):
    """The step from `one` to `other` and the columns or rows where their faces meet, if they do."""
    for axis, step in ((0, (1, 0)), (1, (0, 1))):
        shared = set(span(one, 1 - axis)) & set(span(other, 1 - axis))
        if shared and one[axis] + one[axis + 2] == other[axis]:
            return step, shared
        if shared and other[axis] + other[axis + 2] == one[axis]:
            return (-step[0], -step[1]), shared
    return None


def span(rect, axis):
    """The columns (axis 0) or rows (axis 1) of a footprint's face."""
    return range(rect[axis], rect[axis] + rect[axis + 2] - 1)


def part_touched(placed, other):
    """Where `other` meets a tile: at its "inner" or "outer" half, or the "middle" of a long side.

    The second value says whether that is at a tip. None unless the whole of that part is met.
    """
    found = contact(placed.rect, other)
    if not found:
        return None
    step, shared = found
    heading = STEPS[placed.heading.name]
    along = 0 if heading[0] else 1
    if step[along]:
        whole = shared == set(span(placed.rect, 1 - along))
        return ("outer" if step == heading else "inner", True) if whole else None
    length = list(span(placed.rect, along))[:: heading[along]]
    half = len(length) // 2
    margin = (len(length) - half) // 2
    parts = {"inner": length[:half], "outer": length[-half:], "middle": length[margin:-margin]}
    return next(((name, False) for name, part in parts.items() if shared == set(part)), None)


def parents(line):
    """The tile that each was played on, from the plays alone."""
    last, found = {}, []
    for index, laid in enumerate(line.laid):
        found.append(last[laid.end.value] if index else None)
        for end in [laid.end.value] if index else ["left", "right"]:
            last[end] = index
        if laid.spinner:
            last["up"] = last["down"] = index
    return found


def as_it_lies(line, layout):
    """A folded line and its layout, with the pile as one tile in the place of the lead."""
    folded, above = layout.folded, parents(line)
    assert all(at == 0 or above[at] in folded for at in folded), "the pile is not one stretch"
    assert {layout.tiles[at] for at in folded} == {layout.tiles[0]}, "a folded tile is astray"
    shown = [0, *(at for at in range(len(above)) if at not in folded)]
    place = {at: shown.index(0 if at in folded else at) for at in range(len(above))} | {None: None}
    numbers = {"left": line.laid[0].inner, "right": line.laid[0].outer}
    numbers |= {line.laid[at].end.value: line.laid[at].outer for at in sorted(folded - {0})}
    spinner = any(line.laid[at].spinner for at in folded)
    pile = line.laid[0]._replace(
        tile=SimpleNamespace(is_double=spinner),
        inner=numbers["left"],
        outer=numbers["right"],
        spinner=spinner,
    )
    ends = [(end, number, place[at]) for end, number, at in line.ends]
    tiles = [layout.tiles[at]._replace(joined_to=place[layout.tiles[at].joined_to]) for at in shown]
    return (
        SimpleNamespace(laid=[pile, *(line.laid[at] for at in shown[1:])], ends=ends),
        SimpleNamespace(size=layout.size, tiles=tiles, markers=layout.markers),
    )


def lengthwise(line, layout):
    """The places of the doubles that are joined by one half, as any other tile is."""
    return {
        at
        for at, (laid, placed) in enumerate(zip(line.laid, layout.tiles, strict=True))
        if laid.tile.is_double and placed.joined_to is not None
        if (part_touched(placed, layout.tiles[placed.joined_to].rect) or [None])[0] == "inner"
    }


def with_lengthwise_as_plain(line, layout):
    """The line with each such double but the spinner held to the rules for a plain tile."""
    laid, plain = list(line.laid), SimpleNamespace(is_double=False)
    for at in lengthwise(line, layout):
        if not laid[at].spinner:
            laid[at] = laid[at]._replace(tile=plain)
    return SimpleNamespace(laid=laid, ends=line.ends)


def check(line, layout, width, height):
    assert layout is not None, "the line does not fit"
    spinner_game = line.rules.spinner
    if layout.folded:
        line, layout = as_it_lies(line, layout)
    if spinner_game:
        line = with_lengthwise_as_plain(line, layout)
    assert [placed.joined_to for placed in layout.tiles] == parents(line), "joined to wrong tile"
    for x, y, wide, high in [*(placed.rect for placed in layout.tiles), *layout.markers.values()]:
        assert 0 <= x <= width - wide and 0 <= y <= height - high, "out of bounds"
    flat, upright = FOOTPRINTS[layout.size.name]
    for placed in layout.tiles:
        expected = upright if placed.heading.name in ("NORTH", "SOUTH") else flat
        assert placed.rect[2:] == expected, "wrong footprint"
    bodies = [cells(placed.rect) for placed in layout.tiles]
    surrounds = [cells(placed.rect, 1) for placed in layout.tiles]
    in_rows = not any(laid.spinner for laid in line.laid)
    for early, late in combinations(range(len(bodies)), 2):
        assert bodies[early].isdisjoint(bodies[late]), "tiles overlap"
        doubles = line.laid[early].tile.is_double and line.laid[late].tile.is_double
        if layout.tiles[late].joined_to != early and not (doubles and in_rows):
            assert surrounds[early].isdisjoint(bodies[late]), "no felt between unjoined tiles"
    for index in range(1, len(line.laid)):
        check_join(line, layout, index)
    check_markers(line, layout, bodies)


def check_join(line, layout, index):
    laid, placed = line.laid[index], layout.tiles[index]
    under, on = line.laid[placed.joined_to], layout.tiles[placed.joined_to]
    if under.tile.is_double and not under.spinner and placed.rect[2:] == on.rect[2:]:
        along = int(on.heading.upright)
        sign = STEPS[placed.heading.name][along]
        inner, middle = span(placed.rect, along)[::sign], span(on.rect, along)[::sign]
        half = len(inner) // 2
        if contact(on.rect, placed.rect)[0][along] == 0:  # It turns alongside the double.
            assert inner[0] == middle[(len(middle) - half) // 2], "off centre on a double"
            return
    mine, theirs = part_touched(placed, on.rect), part_touched(on, placed.rect)
    assert mine and theirs, "joined tiles do not meet squarely"
    if laid.tile.is_double:
        assert mine == ("middle", False) and theirs[1], "a double is not crosswise"
    else:
        assert mine[0] == "inner", "the wrong half touches"
    if under.spinner and laid.end.value in ("up", "down"):
        assert theirs[1], "a tip's arm is not on a tip"
    elif under.spinner:
        assert theirs == ("middle", False), "the spinner is a corner"
    elif under.tile.is_double:
        assert theirs == ("middle", False) or theirs[1], "off centre on a double"
    else:
        assert theirs[0] == open_half(placed.joined_to, laid.end), "the wrong half is touched"
        assert getattr(under, theirs[0]) == laid.inner, "the numbers do not match"


def open_half(index, end):
    return "inner" if index == 0 and end.value == "left" else "outer"


def check_markers(line, layout, bodies):
    assert set(layout.markers) == {end for end, _, _ in line.ends}, "markers are not the open ends"
    taken = set().union(*bodies)
    for end, _, at in line.ends:
        marker, laid, placed = layout.markers[end], line.laid[at], layout.tiles[at]
        assert marker[2:] in (MARKERS[layout.size.name], (3, 1)), "wrong size of marker"
        assert taken.isdisjoint(cells(marker)), "a marker is covered"
        taken |= cells(marker)
        x, y, wide, high = marker
        sides = [
            step
            for step in ((0, -1), (1, 0), (0, 1), (-2, 0))  # On the left, a column is kept clear.
            if cells((x - step[0], y - step[1], wide, high)) & bodies[at]
        ]
        assert len(sides) == 1, "a marker does not touch its end"
        heading = STEPS[placed.heading.name]
        along = 0 if heading[0] else 1
        if laid.spinner:
            assert bool(sides[0][along]) == (end.value in ("up", "down")), "marker at wrong side"
        elif not laid.tile.is_double:
            middles = [2 * rect[along] + rect[along + 2] for rect in (marker, placed.rect)]
            middles[1] -= 1  # The edge is no part of the face.
            half = "outer" if (middles[0] - middles[1]) * heading[along] > 0 else "inner"
            assert half == open_half(at, end), "a marker is at the wrong half"
