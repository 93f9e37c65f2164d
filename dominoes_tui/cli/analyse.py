"""`dominoes analyse`: enter a hand from a real table, or go on with one."""

import argparse
from pathlib import Path

from ..training.entry import Entry
from ..ui.launch import launch
from .terminal import require_terminal


def run(args: argparse.Namespace) -> int:
    entry = None if args.file is None else Entry.open(Path(args.file))
    require_terminal()

    from ..ui.analyse.form_screen import EntryFormScreen
    from ..ui.analyse.screen import EntryScreen

    return launch(lambda: EntryScreen(entry) if entry else EntryFormScreen())
