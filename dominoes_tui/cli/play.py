"""`dominoes`, `dominoes play` and `dominoes resume`."""

import argparse

from ..play.house import starting_rules
from ..play.session import Session
from ..records import Record
from ..records.store import MatchFile
from ..ui.launch import launch
from .terminal import require_terminal
from .waiting import file_to_resume, progress_shown, warn, warn_about


def run(args: argparse.Namespace) -> int:
    file, record = MatchFile(), None
    warnings = warn(*args.warnings)
    if args.command == "play":
        rules = starting_rules(args.game, len(args.players), args.house)
        record = Record.start(rules, args.players, args.seed)
    elif args.command == "resume":
        path = file_to_resume(args.file, warnings)
        with progress_shown():
            file, record = MatchFile.open(path)
        warnings += warn_about(path, record)
    try:
        require_terminal()
        with progress_shown():
            session = Session(record, file) if record else None
    except BaseException:
        file.close()
        raise

    return launch(session, warnings)
