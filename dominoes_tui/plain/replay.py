"""A saved match, told move by move."""

from collections.abc import Iterator

from ..engine import DominoesError, Played
from ..language import tr, trc
from ..play.practice import Practice
from ..play.replay import Replay
from . import hand_scores
from .asking import looking
from .coach import Coach
from .commands import Commands, number_in, obey, with_general
from .console import Console
from .table import practise
from .words import describe, news, replies


class Viewer:
    def __init__(self, console: Console, replay: Replay) -> None:
        self.console, self.replay, self.place = console, replay, 0
        self._coach = Coach(console)

    def run(self) -> None:
        """Returns at `done`, and raises Quit at `quit`."""
        console, scene = self.console, self.replay.scene_at(0)
        console.say(news.heading(scene), *self._go_to(0), tr(replies.REPLAY_HELP))
        while True:
            line = console.ask(trc("prompt", "Replay")) or "next"
            commands = with_general(console, self._commands(), [tr(replies.REPLAY_HELP)])
            name = obey(console, line, commands)
            if name == "done":
                return
            if name is None:
                console.say(replies.not_understood(line, commands))

    def _commands(self) -> Commands:
        console, replay = self.console, self.replay
        scene = replay.scene_at(self.place)
        hand, hands = scene.view.hand, range(1, len(replay.deals) + 1)
        seen = looking(console, scene)
        return {
            "next": lambda _: self._go_to(self.place + 1),
            "back": lambda _: self._jump_to(self.place - 1),
            "hand": lambda rest: self._go_to(replay.deals[number_in(rest, hands) - 1]),
            "result": lambda _: self._go_to(replay.deals[hand - 1] + replay.moves_in(hand)),
            **{name: seen[name] for name in seen if name != "rack"},
            "show": seen["racks"],
            "moves": seen["history"],
            "sheet": lambda rest: hand_scores.read_out(replay, rest),
            "review": lambda rest: self._coach.review(
                replay, rest or str(min(hand, replay.finished_hands))
            ),
            "watch": lambda rest: self._coach.watch(scene, rest),
            "held": self._coach.held,
            "try": lambda rest: practise(
                console, self._coach.practice(rest) if rest else Practice.at(replay, self.place)
            ),
            "done": lambda _: None,
        }

    def _jump_to(self, place: int) -> Iterator[str]:
        told = [*self._go_to(place)]
        replay = self.replay
        hand = replay.scene_at(place).view.hand
        move = place - replay.deals[hand - 1]
        yield tr(
            "Hand {hand} of {hands}, move {move} of {moves}.",
            hand=hand,
            hands=len(replay.deals),
            move=move,
            moves=replay.moves_in(hand),
        )
        yield from told

    def _go_to(self, place: int) -> Iterator[str]:
        if not 0 <= place <= self.replay.last_place:
            raise DominoesError(
                tr("this is the first deal") if place < 0 else tr("this is the end of the record")
            )
        self.place = place
        scene, events = self.replay.scene_at(place), self.replay.events_at(place)
        yield from news.news(scene, events)
        ends_hand = place == self.replay.last_place or place + 1 in self.replay.deals
        if ends_hand and scene.view.turn is None:
            yield from news.outcome(scene)
        elif any(isinstance(event, Played) for event in events):
            yield describe.ends(scene.view)
