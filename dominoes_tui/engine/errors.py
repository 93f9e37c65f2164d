"""What the engine refuses. Every message is fit to show a player."""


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


def quoted(value: object) -> str:
    """Someone's input, made short and safe to print in a message."""
    text = repr(value)
    return text if len(text) <= 40 else f"{text[:37]}..."
