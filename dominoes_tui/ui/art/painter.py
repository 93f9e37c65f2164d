"""Paints a picture tile with Pillow, which is imported only for a terminal that can show one.

Round shapes are drawn large and scaled down, once each. A tile is then only pasted together.
"""

from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageFilter, ImageFont
from textual.geometry import Size

from .faces import HALF, Dress, pips_of
from .look import Look
from .pictures import Picture

# As parts of the tile's breadth.
_CORNER, _THICKNESS, _RING = 0.14, 0.07, 0.065
_PIP_RADIUS, _PIP_PITCH = 0.104, 0.262
_LEAST_FOR_PIPS = 26  # Pixels of breadth, with the edge. A narrower tile has digits.
_FINE = 4

Colour = tuple[int, ...]
_BLACK, _WHITE = (0, 0, 0), (255, 255, 255)


class _Face(NamedTuple):
    """Where the top of the tile lies in its image."""

    x: int
    y: int
    width: int
    height: int

    @property
    def breadth(self) -> int:
        return min(self.width, self.height)

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2


@lru_cache(maxsize=256)
def paint(picture: Picture, cell: Size) -> bytes:
    """The picture as a PNG that covers its cells exactly, so that the terminal scales nothing."""
    size = Size(picture.columns * cell.width, picture.rows * cell.height)
    look, dress, upright = picture.look, picture.dress, picture.upright
    face = _face_in(size, upright)
    if picture.halves is None:
        image = _back(size, face, look)
    else:
        image = _blank(size, face, upright, dress, look).copy()
        for half, number in enumerate(picture.halves):
            colour, where = _colour(dress.colour_of(number), look), _half(face, upright, half)
            if _has_pips(picture, cell):
                _put_pips(image, pips_of(number, upright), where, colour)
            else:
                _put_digit(image, number, where, colour)
    png = BytesIO()
    image.save(png, "PNG", compress_level=1)
    return png.getvalue()


def _has_pips(picture: Picture, cell: Size) -> bool:
    """Decided by the tile's size alone, so that flat and upright tiles agree."""
    columns, rows = HALF[picture.size]
    breadth = min((columns + 1) * cell.width, (rows + 1) * cell.height)
    return breadth >= _LEAST_FOR_PIPS and not picture.look.digits


def _face_in(size: Size, upright: bool) -> _Face:
    """Cells come in many shapes; a tile stretches only so far to meet its neighbours."""
    across, along = size if upright else size[::-1]
    breadth = min(across, round(along * 0.66))
    length = min(along, round(breadth * 2.6))
    width, height = (breadth, length) if upright else (length, breadth)
    gap, thickness = max(2, round(breadth * 0.05)), max(1, round(breadth * _THICKNESS))
    x, y = (size.width - width + gap) // 2, (size.height - height + gap) // 2
    return _Face(x, y, max(1, width - gap), max(1, height - gap - thickness))


def _half(face: _Face, upright: bool, half: int) -> _Face:
    x, y, width, height = face
    if upright:
        return _Face(x, y + half * (height - height // 2), width, height // 2)
    return _Face(x + half * (width - width // 2), y, width // 2, height)


@lru_cache(maxsize=128)
def _blank(size: Size, face: _Face, upright: bool, dress: Dress, look: Look) -> Image.Image:
    """A tile before its pips are drilled."""
    ground, edge = _colour(dress.face, look), _colour(dress.edge, look)
    top = Image.new("RGB", size, ground)
    for half, counted in enumerate(dress.counted):
        if counted:
            x, y, width, height = _half(face, upright, half)
            top.paste(_colour("counted", look), (x, y, x + width, y + height))
    _engrave_divider(top, face, upright, _colour(dress.divider, look))
    if dress.ringed or dress.edge == "gold":
        top.paste(edge, mask=_band(size, face, 0, max(2, round(face.breadth * _RING))))
    if dress.dashed:  # A ghost has no thickness, and the felt shows through it.
        top.putalpha(_shape(size, face).point(lambda alpha: alpha * 0.85))
        return top
    if dress.edge.startswith("side"):  # The thickness alone is too thin to tell a side by.
        foot = face.y + face.height
        top.paste(edge, (0, foot - round(face.breadth * _RING), size.width, foot))
    return _solid(top, face, edge)


@lru_cache(maxsize=16)
def _back(size: Size, face: _Face, look: Look) -> Image.Image:
    ground, inlay = _colour("back", look), _colour("on_back", look)
    top = Image.new("RGB", size, ground)
    border = _band(size, face, round(face.breadth * 0.13), max(1, face.breadth // 40))
    top.paste(_mix(ground, inlay, 0.6), mask=border)
    boss = _pin(max(3, face.breadth * 0.16), inlay)
    _put(top, boss, *face.centre)
    return _solid(top, face, _mix(ground, _BLACK, 0.35))


def _solid(top: Image.Image, face: _Face, edge: Colour) -> Image.Image:
    """Give a tile's top its sheen, its thickness and its shadow."""
    size, thickness = Size(*top.size), max(1, round(face.breadth * _THICKNESS))
    shape, side = _shape(size, face), _shape(size, face._replace(height=face.height + thickness))
    slope = Image.linear_gradient("L").resize(size)
    top.paste(_BLACK, mask=slope.point(lambda level: level * 0.06))
    rim = ImageChops.subtract(shape, ImageChops.offset(shape, 0, max(1, thickness // 3)))
    top.paste(_WHITE, mask=rim.point(lambda level: level * 0.45))
    image = Image.new("RGBA", size)
    image.putalpha(side.filter(ImageFilter.GaussianBlur(thickness / 3)))
    for layer, mask in ((Image.new("RGB", size, _mix(edge, _BLACK, 0.12)), side), (top, shape)):
        layer.putalpha(mask)
        image.alpha_composite(layer)
    return image


def _engrave_divider(top: Image.Image, face: _Face, upright: bool, colour: Colour) -> None:
    inset, width = round(face.breadth * 0.12), max(1, round(face.breadth / 32))
    if upright:
        y = face.y + (face.height - width) // 2
        top.paste(colour, (face.x + inset, y, face.x + face.width - inset, y + width))
    else:
        x = face.x + (face.width - width) // 2
        top.paste(colour, (x, face.y + inset, x + width, face.y + face.height - inset))


def _put_digit(image: Image.Image, number: int, half: _Face, colour: Colour) -> None:
    height = min(half.width * 1.1, half.height * 0.85)
    font = ImageFont.load_default(max(6, round(height)))
    ImageDraw.Draw(image).text(
        half.centre, str(number), colour, font, "mm", stroke_width=height / 40, stroke_fill=colour
    )


def _put_pips(image: Image.Image, rows: tuple[str, ...], half: _Face, colour: Colour) -> None:
    x, y = half.centre
    pip, pitch = _pip(half.breadth * _PIP_RADIUS, colour), round(half.breadth * _PIP_PITCH)
    for row, places in enumerate(rows, -1):
        for column, place in enumerate(places, -1):
            if place != " ":
                _put(image, pip, x + column * pitch, y + row * pitch)


def _put(image: Image.Image, piece: Image.Image, x: float, y: float) -> None:
    """Paste a piece with its centre here."""
    corner = int(x - piece.width / 2 + 0.5), int(y - piece.height / 2 + 0.5)
    if image.mode == "RGBA":
        image.alpha_composite(piece, corner)
    else:
        image.paste(piece, corner, piece)


@lru_cache(maxsize=128)
def _pip(radius: float, colour: Colour) -> Image.Image:
    """A drilled hollow: the light from above falls on its lower side."""
    side = max(1, round(2 * radius))
    disc = Image.new("L", (side * _FINE, side * _FINE))
    ImageDraw.Draw(disc).ellipse((0, 0, disc.width - 1, disc.height - 1), 255)
    return _shaded(disc, _mix(colour, _BLACK, 0.28), _mix(colour, _WHITE, 0.12))


def _pin(radius: float, colour: Colour) -> Image.Image:
    """A raised diamond, which cannot pass for a pip."""
    side = round(2 * radius) * _FINE
    diamond = Image.new("L", (side, side))
    ImageDraw.Draw(diamond).regular_polygon((side / 2, side / 2, side / 2), 4, 45, 255)
    return _shaded(diamond, _mix(colour, _WHITE, 0.3), _mix(colour, _BLACK, 0.35))


def _shaded(fine_shape: Image.Image, upper: Colour, lower: Colour) -> Image.Image:
    shape = fine_shape.reduce(_FINE)
    piece = Image.new("RGB", shape.size, upper)
    piece.paste(lower, mask=Image.linear_gradient("L").resize(shape.size))
    piece.putalpha(shape)
    return piece


@lru_cache(maxsize=64)
def _shape(size: Size, face: _Face, inset: int = 0) -> Image.Image:
    """A mask of the face with its round corners, drawn this far inside it."""
    mask = Image.new("L", (size.width * _FINE, size.height * _FINE))
    x, y, width, height = face
    box = x + inset, y + inset, x + width - inset, y + height - inset
    left, top, right, bottom = (side * _FINE for side in box)
    if left < right and top < bottom:
        radius = max(1, face.breadth * _CORNER - inset * 0.7) * _FINE
        ImageDraw.Draw(mask).rounded_rectangle((left, top, right - 1, bottom - 1), radius, 255)
    return mask.reduce(_FINE)


def _band(size: Size, face: _Face, inset: int, width: int) -> Image.Image:
    outside = _shape(size, face, inset) if inset else Image.new("L", size, 255)
    return ImageChops.subtract(outside, _shape(size, face, inset + width))


def _colour(role: str, look: Look) -> Colour:
    return ImageColor.getrgb(look.palette[role])


def _mix(one: Colour, other: Colour, share: float) -> Colour:
    return tuple(round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
