"""The `dominoes` command."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from ..engine import DominoesError
from .arguments import parser

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    args = parser().parse_args(argv)
    try:
        # Imported on demand, so that no command waits for another's libraries.
        status: int = import_module(f".{args.module}", __name__).run(args)
        sys.stdout.flush()
    except DominoesError as error:
        print(f"dominoes: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader left, as `head` does. Python would complain again on its last flush.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status
