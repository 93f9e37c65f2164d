"""Textual's driver for Linux and macOS, with input that survives any byte and any answer."""

import os
import select
import signal
import sys
import termios
import time
from codecs import getincrementaldecoder
from collections.abc import Iterable, Iterator

from textual import constants, events
from textual.message import Message

from .internals import DriverHooks, XTermParser
from .picture_query import PictureQuery
from .replies import ReplyParser

_SECONDS_FOR_HALF_AN_ANSWER = 2.0


class _InputParser:
    """Textual's parser, which raises on some sequences and then reads no more. They are dropped."""

    def __init__(self) -> None:
        self._parser = XTermParser()
        self._resize: events.Resize | None = None
        """The terminal's last report of its size, by which the mouse's pixels become cells."""

    def tick(self) -> Iterable[Message]:
        return self._parser.tick()

    def feed(self, text: str) -> Iterator[Message]:
        for character in text:
            try:
                messages = [*self._parser.feed(character)]
            except (ValueError, OverflowError):
                self._parser = XTermParser()
                self._measure()
                continue
            for message in messages:
                if isinstance(message, events.Resize):
                    self._resize = message if message.size.area else self._resize
                    self._measure()
                    if not message.size.area:
                        continue
                yield message

    def _measure(self) -> None:
        if resize := self._resize:
            self._parser.terminal_size = resize.size
            self._parser.terminal_pixel_size = resize.pixel_size
        self._parser.mouse_pixels = bool(resize and _has_pixels(resize))


def _has_pixels(resize: events.Resize) -> bool:
    """A terminal that does not know its size in pixels reports 0x0."""
    return bool(resize.pixel_size and resize.pixel_size.area)


class PosixDriver(DriverHooks):
    picture_query: PictureQuery | None = None

    def resume_application_mode(self) -> None:
        super().resume_application_mode()
        if self.picture_query:
            self.picture_query.begin()

    def stop_the_job(self) -> None:
        """Return when the shell has brought the game back to the foreground.

        Textual would send SIGSTOP to this process alone. That leaves a wrapper such as `uvx`
        holding the terminal, and stops for ever where there is no shell to come back from.
        """
        # The terminal is as it was found and every move is saved, so `kill` may simply kill.
        usual = signal.SIGTSTP, signal.SIGCONT, signal.SIGTERM, signal.SIGHUP
        handlers = {number: signal.signal(number, signal.SIG_DFL) for number in usual}
        os.killpg(0, signal.SIGTSTP)
        termios.tcdrain(self.fileno)  # After `bg`, this stops the job again.
        for number, handler in handlers.items():
            signal.signal(number, handler)

    def disable_input(self) -> None:
        if self.picture_query:
            self.picture_query.end()
        super().disable_input()

    def run_input_thread(self) -> None:
        # A byte that is no character, such as an 8-bit Alt key, is no key either.
        decode = getincrementaldecoder((sys.__stderr__ or sys.stdin).encoding)("ignore").decode
        answers, keys, heard_at = ReplyParser(), _InputParser(), 0.0
        while not self.exit_event.is_set():
            if select.select([self.fileno], [], [], constants.ESCAPE_DELAY)[0]:
                if not (data := self._read()):
                    # The terminal has gone. A game that is not its session's leader is not told.
                    os.kill(os.getpid(), signal.SIGHUP)
                    return
                heard_at = time.monotonic()
                text, replies = answers.feed(decode(data))
                for reply in replies:
                    if self.picture_query:
                        self.picture_query.hear(reply)
            elif answers.in_doubt or time.monotonic() - heard_at > _SECONDS_FOR_HALF_AN_ANSWER:
                text = answers.give_up()
                if text == "\x1b":  # It has waited once, and Textual would make it wait again.
                    self._pass_on([*keys.tick(), events.Key("escape", text)])
                    continue
            else:
                text = ""
            self._pass_on(keys.feed(text) if text else keys.tick())

    def _read(self) -> bytes:
        try:
            return os.read(self.fileno, 4096)
        except OSError:
            return b""

    def _pass_on(self, messages: Iterable[Message]) -> None:
        for message in messages:
            if isinstance(message, events.Resize) and _has_pixels(message) != self.pixels_known:
                self.pixels_known = not self.pixels_known
                self.restart_mouse()
            self.process_message(message)
