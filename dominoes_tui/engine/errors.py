"""What the engine refuses. Every message is fit to show a player."""

from enum import Enum

from ..language import marked, tr


class DominoesError(ValueError):
    """Anything this package refuses to do.

    The message is a clause, since it often follows a file's name or a move's number.
    """

    @property
    def sentence(self) -> str:
        """The message as it is shown when it stands alone."""
        clause = str(self)
        return f"{clause[:1].upper()}{clause[1:]}."


class NotationError(DominoesError):
    """Text that is not a tile or a move."""


class RulesError(DominoesError):
    """A game, house rule, player or deal that cannot be used."""


class IllegalMoveError(DominoesError):
    """A well-formed move that the rules forbid here."""

    reason: "Refusal | None" = None


class Refusal(Enum):
    """Why a move cannot be made, with its message."""

    NOT_DEALT = marked("nothing has been dealt yet")
    HAND_UNFINISHED = marked("the hand before it is not finished")
    HAND_OVER = marked("the hand is over")
    MATCH_OVER = marked("the match is over")

    NOT_IN_RACK = marked("{tile} is not in your rack")
    LEAD_HIGHEST_DOUBLE = marked("the lead must be the highest double, {tile}")
    LEAD_HIGHEST_TILE = marked("the lead must be the highest tile, {tile}")
    LEAD_WITH_END = marked("the lead has no end to be laid on")
    NO_END = marked("{tile} needs an end: only the lead has none")
    NO_MATCH = marked("{tile} does not match the {number} on that end")
    # Translators: {spinner} is the game's name for the first double, and {end} is up or down.
    NO_SPINNER = marked("there is no {spinner}, so {end} is not open")
    # Translators: {spinner} is the game's name for the first double.
    TIPS_CLOSED = marked("the {spinner}'s tips open only when tiles touch both of its long sides")

    PASS_WHILE_TILE_FITS = marked("you cannot pass while you have a tile that fits")
    PASS_WHILE_CAN_DRAW = marked("you cannot pass while you can draw")
    NO_DRAWING = marked("there is no drawing in this game")
    DRAW_BEFORE_LEAD = marked("nobody draws before the lead")
    BONEYARD_EMPTY = marked("the boneyard is empty, so there is nothing to draw")
    RESERVE_REACHED = marked("the boneyard is down to its reserve of {reserve}, never drawn")
    SECOND_DRAW = marked("you may draw only one tile in a turn")
    THIRD_DRAW = marked("you may draw only two tiles in a turn")
    DRAW_WHILE_TILE_FITS = marked("you may draw only when no tile fits")
    EXTRA_DRAWS_USED = marked("you have used your extra draws for this hand, and a tile fits")

    CALL_WITHOUT_CLAIM = marked("points are called only under the claim rule")
    CALL_TOO_HIGH = marked("a call must be a number from 0 to {most}")
    MUGGINS_WITHOUT_CLAIM = marked("Muggins can be called only under the claim rule")
    MUGGINS_TOO_LATE = marked("Muggins can be called only right after a play")

    RACK_COVERED = marked("show your tiles first")
    COMPUTERS_TURN = marked("it is the computer's turn")
    PERSONS_TURN = marked("it is not a computer player's turn")
    LAST_CALL_OPEN = marked("first call Muggins, or let it go")
    NOTHING_TO_UNDO = marked("only a tile just laid can be taken back, before the hand ends")

    def error(self, **values: object) -> IllegalMoveError:
        error = IllegalMoveError(tr(self.value, **values))
        error.reason = self
        return error


def quoted(value: object) -> str:
    """Someone's input, made short and safe to print in a message."""
    text = repr(value)
    return text if len(text) <= 40 else f"{text[:37]}..."
