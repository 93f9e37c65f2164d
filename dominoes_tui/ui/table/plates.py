"""What is written of a player at the table: name, score, tiles left and passes."""

from collections.abc import Sequence

from ...language import tr, trn
from ...play.scene import Scene
from ...words.grammar import neither
from ..art.canvas import Span
from ..art.look import GOLD, Ink, Look

_LAST_TILE = Ink("backdrop", "warning", bold=True)


def name_ink(scene: Scene, seat: int) -> Ink:
    """Gold on a player's turn, and otherwise the colour of their side."""
    return GOLD if seat == scene.to_act else Ink(f"side{scene.rules.side_of(seat)}", bold=True)


def score_chip(scene: Scene, seat: int, look: Look) -> Span:
    """A score on a ground of its own, or it would run into the figure before it."""
    side = scene.rules.side_of(seat)
    score = scene.view.scores[side]
    if scene.for_a_child:
        words = tr("won {hands} of {target}", hands=score, target=scene.rules.target)
        return f" {words} ", Ink("backdrop", f"side{side}", bold=True)
    chip = f"={score}" if look.colours == "none" else f" {score} "
    return chip, Ink("backdrop", f"side{side}", bold=True)


def tiles_left(scene: Scene, seat: int, look: Look, ink: Ink, *, brief: bool = False) -> Span:
    """Nothing where the tiles themselves lie face up. A last tile is called out."""
    held = scene.view.rack_sizes[seat]
    if scene.racks:
        return "", ink
    words = f"▮{held}" if brief else trn("{n} tile", "{n} tiles", held)
    if held == 1:
        words = f"{words}!" if brief else tr("1 tile!")
        return f" {words} ", GOLD if look.colours == "none" else _LAST_TILE
    return words, ink


def lacking(numbers: Sequence[int], *, brief: bool = False) -> str:
    """`no 4 or 5`, of the numbers that a player passed on."""
    if not numbers:
        return ""
    # Translators: beside a name, in very little room. The player passed on these numbers.
    return tr("no {numbers}", numbers=" ".join(map(str, numbers)) if brief else neither(numbers))
