"""argparse's own words, from the game's catalogue."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager

from ..language import marked, tr

# Those that the game's commands can bring out, exactly as argparse has them.
MESSAGES = (
    marked("usage: "),
    marked("positional arguments"),
    marked("options"),
    marked("show this help message and exit"),
    marked("%(prog)s: error: %(message)s\n"),
    marked("argument %(argument_name)s: %(message)s"),
    marked("the following arguments are required: %s"),
    marked("expected one argument"),
    marked("ignored explicit argument %r"),
    marked("ambiguous option: %(option)s could match %(matches)s"),
    marked("invalid choice: %(value)r (choose from %(choices)s)"),
)


@contextmanager
def argparse_translated() -> Iterator[None]:
    """argparse asks gettext's global domain, which goes by the environment and not our setting."""
    names = vars(argparse)
    before, names["_"] = names["_"], tr
    try:
        yield
    finally:
        names["_"] = before
