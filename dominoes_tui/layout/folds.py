"""Folding the middle of a line that is too long for the felt into one pile."""

from ..engine import End
from .forecast import Piece, Pieces

Folded = frozenset[int]  # The places in the line of the tiles that are in the pile.


def oldest(pieces: Pieces, count: int, kept: int) -> Folded:
    """The tiles to fold: the first `count` that were played, less the last `kept` of each arm."""
    folded = {0}
    spinner = next((at for at, piece in enumerate(pieces[:count]) if piece.spinner), None)
    for end in End:
        arm = [at for at, piece in enumerate(pieces) if piece.end is end]
        for left_on_arm, at in zip(range(len(arm), 0, -1), arm, strict=True):
            old = at < count and left_on_arm > kept
            # A pile with the spinner in it lies crosswise, so no double can lie across it.
            if not (old or (spinner is not None and (at <= spinner or pieces[at].double))):
                break
            folded.add(at)
    return frozenset(folded)


def with_more(pieces: Pieces, folded: Folded, count: int, kept: int) -> Folded:
    """`folded`, and up to `count` more of the arm last played on, but not its last `kept`."""
    arm = [at for at, piece in enumerate(pieces) if piece.end is pieces[-1].end]
    return folded.union([at for at in arm[:-kept] if at not in folded][:count])


def showing(pieces: Pieces, folded: Folded) -> Pieces:
    """The line as it lies on the felt, with the pile in the place of the lead."""
    if not folded:
        return pieces
    spinner = any(pieces[at].spinner for at in folded)
    pile = Piece(None, double=spinner, spinner=spinner, double_may_follow=True)
    return (pile, *(piece for at, piece in enumerate(pieces) if at not in folded))
