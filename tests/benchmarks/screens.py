"""How fast and how light the game is on a real pty, beside a Textual app of one Static.

python -m tests.benchmarks.screens [start keys plays cuban idle memory history]   (Linux)
"""

import compileall
import os
import sys
import tempfile
import time
from itertools import count, islice, product
from pathlib import Path
from statistics import median, quantiles

from dominoes_tui.play.session import Session
from dominoes_tui.records import dump_record
from tests.terminal.kitty import PLACEHOLDER, Kitty
from tests.terminal.terminal import ROOT, Terminal
from tests.ui.sitting import finished, fresh, play_on

SIZES = ((80, 24), (120, 40), (200, 55))
PLAY = ("play", "--game", "all-fives", "--players", "Ann,Bo", "--seed", "1")
ONE_STATIC = """
from textual.app import App
from textual.widgets import Static

class One(App):
    presses = 0

    def compose(self):
        yield Static("quit")

    def on_key(self):
        self.presses += 1
        self.query_one(Static).update(str(self.presses))

One().run()
"""
TILES = {"characters": Terminal, "pictures": Kitty}


def game(*args, tiles="characters", **options):
    return TILES[tiles](*args, TEXTUAL_ANIMATIONS="full", **options)


def baseline(**options):
    return game(python_args=("-c", ONE_STATIC), **options)


def until_written(terminal, words):
    """The moment these words have been written."""
    seen = b""
    while words.encode() not in seen:
        data = terminal.receive(20)
        assert data, f"never wrote {words}"
        seen += data
    return time.perf_counter()


def until_quiet(terminal, quiet=0.06):
    """The moment of the last byte before a silence."""
    last = time.perf_counter()
    while terminal.receive(quiet):
        last = time.perf_counter()
    return last


def timed(terminal, keys, words=None):
    started = time.perf_counter()
    terminal.type(keys)
    return 1000 * ((until_written(terminal, words) if words else until_quiet(terminal)) - started)


def at_the_table(record, size, tiles):
    path = Path(tempfile.mkdtemp(dir=os.environ["DOMINOES_HOME"])) / "match.json"
    path.write_bytes(dump_record(record))
    terminal = game("resume", path, size=size, tiles=tiles)
    until_written(terminal, PLACEHOLDER if tiles == "pictures" else "Show tiles")
    until_quiet(terminal, 0.4)
    timed(terminal, " ")
    return terminal


def positions(laid, wanted, hand_size=7):
    """All Fives records with this many tiles down, where `wanted(view)` for the seat to move."""
    for seed in count():
        record = fresh("all-fives", "Ann", "Bo", seed=seed, target=1000, hand_size=hand_size)
        session = Session(record)
        play_on(session, lambda s: s.scene.view.turn is None or len(s.scene.view.line.laid) == laid)
        session.show_rack()
        if session.scene.view.plays and wanted(session.scene.view):
            yield session._record


def save_matches(folder, number):
    """Finished matches, so that the search for one to continue must pass them all."""
    (folder / "matches").mkdir(parents=True)
    records = [dump_record(finished(fresh("all-fives", "Ann", "Bo", seed=n))) for n in range(20)]
    for n in range(number):
        (folder / "matches" / f"{n}.json").write_bytes(records[n % 20])


def start():
    full = Path(os.environ["DOMINOES_HOME"]) / "full"
    save_matches(full, 2000)
    match = full / "elsewhere.json"
    match.write_bytes(dump_record(next(positions(10, lambda view: True))))

    def resume():
        return game("resume", match, size=SIZES[1], DOMINOES_HOME=tempfile.mkdtemp(dir=full))

    ways = {
        "one Static": baseline,
        "one Static, 120x40": lambda: baseline(size=SIZES[1]),
        "resume FILE, 120x40": resume,
        "setup": lambda: game(DOMINOES_HOME=str(full / "empty")),
        "setup, 2,000 saved matches": lambda: game(DOMINOES_HOME=str(full)),
        "setup, in Spanish": lambda: game(DOMINOES_HOME=str(full / "empty"), LANGUAGE="es"),
        "table": lambda: game(*PLAY),
        "typed setup": lambda: game("--plain", DOMINOES_HOME=str(full / "empty")),
        "typed setup, 2,000 saved matches": lambda: game("--plain", DOMINOES_HOME=str(full)),
        "typed table": lambda: game(*PLAY, "--plain"),
        "table, in a terminal with pictures": lambda: game(*PLAY, tiles="pictures"),
    }
    times = {name: [] for name in ways}
    for _ in range(30):
        for name, launch in ways.items():
            started = time.perf_counter()
            with launch() as terminal:
                ready = "salir" if "Spanish" in name else "quit"
                ready = "> " if name.startswith("typed") else ready
                times[name].append(1000 * (until_written(terminal, ready) - started))
    for name, taken in times.items():
        beside = name.removeprefix("typed ") if name.startswith("typed") else "one Static"
        beside += ", 120x40" if name.endswith("120x40") else ""
        ratio = median(taken) / median(times[beside])
        print(f"start, {name}: {median(taken):.0f} ms, {ratio:.2f}x {beside}")
    later = []
    for _ in range(30):
        with game(*PLAY[:4], "Ann,Bo:casual", *PLAY[5:], tiles="pictures") as terminal:
            first = until_written(terminal, "quit")
            later.append(1000 * (until_written(terminal, PLACEHOLDER) - first))
    print(f"pictures after the first frame: {median(later):.0f} ms")


def keys():
    record = next(positions(10, lambda view: len(view.rack) >= 4 and len(view.plays) >= 3))
    for tiles, size in product(TILES, SIZES):
        with baseline(size=size) as one, at_the_table(record, size, tiles) as table:
            until_quiet(one, 0.5)
            pairs = [(timed(one, "\x1b[C"), timed(table, "\x1b[C")) for _ in range(60)]
        floor, ours = map(median, zip(*pairs, strict=True))
        print(
            f"cursor key, {tiles}, {size}: {ours:.1f} ms, "
            f"one Static {floor:.1f} ms, {ours / floor:.1f}x"
        )


def plays():
    def one_enter_lays_and_play_goes_on(view):
        if len(view.rack) == 1 or len({view.outcome(play) for play in view.plays}) > 1:
            return False
        (theirs,) = view.unseen
        return any(number in theirs for number in view.line.after(view.plays[0]).numbers)

    records = list(islice(positions(25, one_enter_lays_and_play_goes_on, hand_size=14), 20))
    for tiles, size in product(TILES, SIZES):
        taken = []
        for record in records:
            with at_the_table(record, size, tiles) as table:
                taken.append(timed(table, "\r", " laid "))
        p95 = quantiles(taken, n=20, method="inclusive")[-1]
        print(f"a play, 25 down, {tiles}, {size}: median {median(taken):.0f} ms, p95 {p95:.0f} ms")


def cuban():
    """Four people at a double-nine table with 20 to 34 tiles down, whatever the play moves."""

    def late_in_a_hand(seed):
        session, laid = Session(fresh("cuban", *"ABCD", seed=seed)), 20 + seed % 15
        play_on(session, lambda s: s.scene.view.turn is None or len(s.scene.view.line.laid) == laid)
        session.show_rack()
        return session

    def goes_on(session):
        view = session.scene.view
        others = set().union(*session._match.hand.racks) - set(view.rack)
        answers = [any(map(view.line.after(play).plays_for, others)) for play in view.plays]
        return len(view.rack) > 1 and answers and all(answers)

    records = [s._record for s in islice(filter(goes_on, map(late_in_a_hand, count())), 20)]
    for tiles, size in product(TILES, SIZES[:2]):
        keyed, played, peak = [], [], 0
        for record in records:
            with at_the_table(record, size, tiles) as table:
                keyed += [timed(table, "\x1b[C"), timed(table, "\x1b[D")]
                # The second Enter confirms an end, and does nothing once the rack is covered.
                played.append(timed(table, "\r\r", "'s turn"))
                peak = max(peak, megabytes(table, "VmHWM"))
        p95 = quantiles(played, n=20, method="inclusive")[-1]
        print(
            f"Cuban, {tiles}, {size}: cursor key {median(keyed):.1f} ms; "
            f"a play: median {median(played):.0f} ms, p95 {p95:.0f} ms; {peak:.0f} MB"
        )


def cpu_ms(terminal):
    threads = Path(f"/proc/{terminal.process.pid}/task").iterdir()
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e6


def megabytes(terminal, field="VmRSS"):
    status = Path(f"/proc/{terminal.process.pid}/status").read_text()
    return int(status.split(f"{field}:")[1].split()[0]) / 1024


def idle():
    for name, terminal in (("one Static", baseline()), ("setup", game()), ("table", game(*PLAY))):
        with terminal:
            until_written(terminal, "quit")
            if name == "table":
                terminal.type(" \r ")
            until_quiet(terminal, 2)
            before = cpu_ms(terminal)
            written = terminal.receive(10)
            used = cpu_ms(terminal) - before
            print(
                f"idle 10 s, {name}: {used:.1f} ms of CPU, {len(written)} bytes written, "
                f"{megabytes(terminal):.0f} MB"
            )


def memory():
    home = Path(os.environ["DOMINOES_HOME"]) / "long"
    # Small racks in this game score slowly enough to last 200 hands.
    match = ("play", "--game", "fives-and-threes", "--players", "A,B,C,D", "--target", "1000")
    with Terminal(
        *match, "--rule", "hand_size=4", size=(120, 40), DOMINOES_HOME=str(home)
    ) as table:
        until_written(table, "quit")
        (path,) = (home / "matches").glob("*.json")
        for mark in (1, 25, 50, 100, 150, 200):
            while path.read_bytes().count(b"leader") <= mark:
                table.type(" \r\r")
                table.receive(1)  # Typing ahead of the game would measure a queue of keys.
                until_quiet(table, 0.04)
            print(f"after hand {mark}: {megabytes(table):.1f} MB", flush=True)
    experts = ("play", "--game", "sniff", "--players", "A:expert,B:expert", "--target", "1000")
    for tiles in TILES:
        with game(*experts, size=(200, 55), tiles=tiles) as table:
            for _ in range(3):
                for key in ("Score sheet", "Next hand"):
                    until_written(table, key)
                    until_quiet(table, 1)
                    table.type(" ")
            peak = megabytes(table, "VmHWM")
            print(f"peak over three hands of two experts, {tiles}: {peak:.1f} MB")


def history():
    home = Path(os.environ["DOMINOES_HOME"]) / "history"
    save_matches(home, 2000)
    for run in ("never seen before", "seen before"):
        with game(DOMINOES_HOME=str(home)) as terminal:
            until_written(terminal, "quit")
            until_quiet(terminal, 0.3)
            first = timed(terminal, "m", " won")
            started = time.perf_counter()
            if run == "never seen before":
                while not terminal.receive(60).count(b"2000 saved"):
                    pass
                print(f"  all read after {time.perf_counter() - started:.1f} s more")
                until_quiet(terminal, 1)
            print(f"list of 2,000 matches, {run}: first page in {first:.0f} ms")


if __name__ == "__main__":
    compileall.compile_dir(ROOT / "dominoes_tui", quiet=1)  # As installing it does.
    parts = {part.__name__: part for part in (start, keys, plays, cuban, idle, memory, history)}
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DOMINOES_HOME"] = folder
        for name in sys.argv[1:] or parts:
            parts[name]()
