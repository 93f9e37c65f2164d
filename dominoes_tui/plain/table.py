"""A match at the table: the news, the hand-over and the commands that change something."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from ..engine import Action, DominoesError, Drew, Event, Move, Played, Tile
from ..engine.errors import Refusal
from ..language import marked, tr
from ..play.practice import Practice
from ..play.saving import SaveWatcher
from ..play.scene import Phase
from ..play.session import Session
from ..records.files import typed_path
from ..words import saving
from ..words.practice import practice_note
from ..words.results import series_words
from . import hand_scores
from .asking import ask_move
from .coach import Coach
from .commands import Commands
from .console import Console, NewMatch, Quit, Suspended
from .words import describe, news
from .words.commands import command_named
from .words.vocabulary import SORTS, chosen

_IN_PRACTICE = ("show", "dig", "hint", "watch", "sort", "undo")


def play(console: Console, session: Session) -> None:
    """Play until the players quit, which raises Quit or NewMatch."""
    TypedTable(console, session).play()


def _new_match(_: str) -> None:
    raise NewMatch


class TypedTable:
    def __init__(self, console: Console, session: Session) -> None:
        self.console = console
        self._changed = False
        self._may_mention_dig = True
        self._sit_down(session)

    def commands(self) -> Commands:
        session = self.session
        return {
            **({"show": self._show} if session.phase is Phase.COVERED else {}),
            "dig": lambda _: self._draw(session.draw_until_a_tile_fits),
            "hint": lambda rest: self._coach.hint(session.scene, rest, session),
            "watch": lambda rest: self._coach.watch(session.scene, rest),
            "held": self._coach.held,
            "try": self._try,
            "sort": self._sort,
            "undo": self._undo,
            "next": self._next,
            "sheet": lambda rest: hand_scores.read_out(session.replay(), rest),
            "export": lambda _: hand_scores.write_out(session.scene, session.replay().sheet),
            "review": lambda rest: self._coach.review(session.replay(), rest),
            "rematch": self._rematch,
            "new": _new_match,
        }

    def play(self) -> None:
        try:
            while True:
                try:
                    self._go_on_or_leave()
                except Suspended:
                    self.session.cover_rack()
        finally:
            self.leave()

    def _go_on_or_leave(self) -> None:
        try:
            self._go_on()
        except (Quit, NewMatch):
            if may_leave(self.console, self.session):
                raise

    def _go_on(self) -> None:
        """Tell what is new, let the computer play, and take the people's next step."""
        self._tell_news()
        while self.session.phase is Phase.COMPUTER:
            thinking = self.session.scene.waiting_for
            turn = self.session.computer_turn()
            turn.think()
            turn.make()
            if self.session.scene.waiting_for != thinking:  # A turn's draws are one piece of news.
                self._tell_news()
            if self.session.phase is not Phase.COMPUTER:
                self.console.ring()
        self._tell_news()
        if self._changed:
            self._changed = False
            self.console.say_all(self.position())
        ask_move(self.console, self.session.scene, self.commands(), self._make, self.prompt())

    def prompt(self) -> str | None:
        """What to ask at the table, or None for the usual prompt."""
        return None

    def leave(self) -> None:
        self.session.close()
        self._cover()
        self.console.match_lost |= self.session.lost
        self.console.say_all(saving.farewell(self.session, typed=True))

    def _sit_down(self, session: Session) -> None:
        self.session = session
        self._events: list[Event] = []
        self._changed = self._ends_changed = True
        self._saving, self._coach = SaveWatcher(session), Coach(self.console)
        self.greet()
        self._rack_told: tuple[int, int] | None = None
        session.subscribe(self._note)

    def greet(self) -> None:
        scene = self.session.scene
        self.console.say(news.heading(scene), self._series() if scene.view.winner is None else "")
        self.console.say_all(news.arrival(scene))

    def _series(self) -> str:
        words = series_words(self.session.scene.sides, self.session.series())
        return words and f"{words}."

    def _note(self, events: tuple[Event, ...]) -> None:
        self._events += events
        self._changed = True
        self._ends_changed |= any(isinstance(event, Played) for event in events)

    def _tell_news(self) -> None:
        scene = self.session.scene
        if scene.view.seat is None:
            self._cover()
        # A person's draws are the others' news, so they wait for the end of the turn.
        if not (scene.choosing and all(isinstance(event, Drew) for event in self._events)):
            self.console.say_all(news.news(scene, self._events, you=self.session.alone))
            self._events = []
        seat = scene.view.seat
        if seat is not None and not scene.ended and self._rack_told != (scene.view.hand, seat):
            self._rack_told = scene.view.hand, seat
            self.console.shows_secret = self.session.alone is None and not scene.open_racks
            self.console.say(describe.rack(scene))
        self.console.say_all(saving.news(each, self.session) for each in self._saving.changes())

    def position(self) -> Iterator[str]:
        scene = self.session.scene
        if scene.ended:
            yield from news.outcome(scene)
            yield self._series() if scene.phase is Phase.MATCH_ENDED else ""
        elif scene.phase is not Phase.COVERED:
            # Under the claim rule a last call is made on the ends, so they are said then too.
            yield describe.ends(scene.view) if self._ends_changed else ""
            yield f"{describe.fits(scene)} {describe.extra_draws(scene)}".rstrip()
            if self._may_mention_dig and scene.drawn and scene.view.legal == (Action.DRAW,):
                self._may_mention_dig = False
                yield tr("You can type dig to draw until a tile fits.")
            self._ends_changed = False

    def _cover(self) -> None:
        if self.console.shows_secret:
            self._rack_told = None
            self.console.clear_secret()

    def _make(self, move: Move) -> None:
        if move is Action.DRAW:
            self._draw(lambda: self.session.play(move))
        elif move is Action.PASS and self.session.phase is Phase.LAST_CALL:
            self.session.let_go()
        else:
            self.session.play(move)

    def _draw(self, draw: Callable[[], tuple[Tile, ...]]) -> None:
        console = self.console
        console.say(news.drew(draw()))
        if console.on_terminal and console.shows_secret and self.session.scene.view.seat is None:
            # A forced pass has followed, and the hand-over would wipe the tiles unheard.
            console.typed_ahead = (
                console.ask(tr("Nothing fits, so you pass. Press Enter to hand over")) or None
            )

    def _show(self, rest: str) -> None:
        """Any other line may have been typed by whoever has just played."""
        if rest or not self.console.typed_at_prompt:
            raise DominoesError(tr("only show, typed alone at the hand-over, lists the tiles"))
        self.session.show_rack()
        self._ends_changed = True

    def _try(self, rest: str) -> None:
        practice = self._coach.practice(rest)
        if self.session.alone is None:  # Whoever goes on with the match must ask for their rack.
            self.session.cover_rack()
            self._cover()
        practise(self.console, practice)
        self._changed = self._ends_changed = True
        self._rack_told = None

    def _sort(self, rest: str) -> list[str]:
        named = chosen(rest, SORTS)
        if rest and not named:
            raise DominoesError(tr("type sort number, sort weight or sort dealt"))
        sort = self.session.sort_rack(named)
        self._changed = False
        return [describe.sorted_rack(self.session.scene, sort)]

    def _undo(self, _: str) -> list[str]:
        laid = self.session.scene.view.line.laid
        self.session.take_back()
        self._ends_changed = True
        return [news.taken_back(laid[len(self.session.scene.view.line.laid)].tile)]

    def _next(self, _: str) -> Iterator[str]:
        session = self.session
        if session.phase is Phase.LAST_CALL:
            session.let_go()
            if session.scene.view.winner is not None:
                return
            yield from news.outcome(session.scene)
        if session.phase is not Phase.HAND_ENDED:
            raise (
                Refusal.MATCH_OVER.error()
                if session.scene.ended
                else DominoesError(tr("this hand is not over"))
            )
        session.next_hand()

    def _rematch(self, _: str) -> None:
        if self.session.phase is not Phase.MATCH_ENDED:
            raise DominoesError(tr("this match is not over"))
        if may_leave(self.console, self.session):
            self.leave()
            self._sit_down(self.session.rematch())


def practise(console: Console, practice: Practice) -> None:
    """Play on until the player is done. Raises Quit."""
    with suppress(_Done):
        _PracticeTable(console, practice).play()
    console.say(tr("The practice is over."))


class _Done(Exception):
    """The player typed `done`."""


class _PracticeTable(TypedTable):
    session: Practice

    def commands(self) -> Commands:
        usual = super().commands()
        kept = {name: usual[name] for name in usual if name in _IN_PRACTICE}
        return {**kept, "try": lambda _: self._sit_down(self.session.again()), "done": self._done}

    def _done(self, _: str) -> None:
        raise _Done

    def greet(self) -> None:
        self.console.say(f"{(note := practice_note(self.session)).title}.", note.text)
        self.console.say(tr("Type done to go back."), describe.score(self.session.scene))

    def prompt(self) -> str | None:
        return tr("Type try for another try, or done") if self.session.scene.ended else None

    def position(self) -> Iterator[str]:
        if self.session.scene.ended:
            yield from practice_note(self.session)[1:]
        else:
            yield from super().position()


_ASK_FOR_FOLDER = marked(
    "Type a folder to save it in (a tilde is your home), back to play on, or quit"
)


_ASK_TO_LEAVE = marked("No folder can take it. Type back to play on, or quit")


def may_leave(console: Console, session: Session) -> bool:
    """False if the players would rather play on. Raises Quit if the input ends."""
    if not session.make_sure_saved():
        console.say(saving.would_be_lost(session))
    while not session.make_sure_saved():
        answer = console.ask(tr(_ASK_TO_LEAVE if session.too_large else _ASK_FOR_FOLDER))
        if command := command_named(answer, ("back", "quit")):
            return command == "quit"
        folder = typed_path(answer)
        if session.too_large or not answer:
            continue
        try:
            return bool(session.save_in(folder))
        except OSError as error:
            console.say(saving.refused(folder, error))
    return True
