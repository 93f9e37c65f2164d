"""What is written beside a player's name at the table."""

from ..language import tr, trc
from ..play.scene import Scene
from ..play.seats import Place, next_seat, places


def role(scene: Scene, seat: int, *, partners: bool = False) -> str:
    """`next`, or with `partners` that this player is the only person's partner."""
    if seat == next_seat(scene):
        return trc("the player after the one whose turn it is", "next")
    if partners and scene.one_person and scene.rules.teams and places(scene)[seat] is Place.TOP:
        return tr("partner")
    return ""
