"""Placing the markers, which show beside each open end the number that it needs."""

from ..engine import End
from .arrangement import Arrangement
from .joins import Marker
from .shapes import Heading, Rect

_Choices = list[tuple[int, list[Marker]]]


def markers_fit(arrangement: Arrangement) -> bool:
    choices = [(spot, opening.tight_markers) for opening, spot in arrangement.ends.values()]
    return _choose(choices, arrangement.taken) is not None


def place_markers(arrangement: Arrangement, sides: dict[End, Heading | None]) -> dict[End, Rect]:
    """Each end's marker: on the side given for it and full-sized, as far as there is room."""
    choices: _Choices = []
    for end, (opening, spot) in arrangement.ends.items():
        likely = sides[end]
        markers = opening.markers + opening.tight_markers
        choices.append((spot, sorted(markers, key=lambda marker: marker.side is not likely)))
    chosen = _choose(choices, arrangement.taken)
    assert chosen is not None
    return {
        end: arrangement.grid.on_screen(spot, marker.cells)
        for (end, (_, spot)), marker in zip(arrangement.ends.items(), chosen, strict=True)
    }


def _choose(choices: _Choices, taken: int) -> list[Marker] | None:
    """A marker for each end, touching nothing but its own tile, so that it is plain whose it is."""
    if not choices:
        return []
    spot, markers = choices[0]
    near = taken >> spot
    for marker in markers:
        if not near & marker.clearance:
            others = _choose(choices[1:], taken | marker.body << spot)
            if others is not None:
                return [marker, *others]
    return None
