"""The last chance to keep a match that the data folder will not take."""

from collections.abc import Callable
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical
from textual.content import Content

from ...language import marked, tr
from ...play.session import Session
from ...records.files import typed_path
from ...words import saving
from .. import keys
from ..input.ordering import KeyTyped
from ..screens.ask import AskScreen
from ..screens.base import BaseScreen
from ..widgets.bars import TitleBar
from ..widgets.fields import text_field
from ..widgets.page import paragraph


class UnsavedScreen(BaseScreen):
    AUTO_FOCUS = ""  # In the field, the keys below would be typed.
    DEFAULT_CSS = """
    UnsavedScreen > Vertical { height: 1fr; padding: 0 4; align: center middle; }
    UnsavedScreen > Vertical > *, UnsavedScreen #folder { width: 72; margin: 1 0 0 0; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        keys.button(keys.reused(keys.CONFIRM, "keep", marked("Save there"))),
        keys.reused(keys.REMATCH, "retry", marked("try again")),
        keys.reused(keys.DELETE, "leave", marked("leave unsaved")),
        keys.reused(keys.BACK, "back", marked("play on")),
        keys.reused(keys.NEXT_FIELD, "edit", "", show=False),
        keys.reused(keys.NEXT_FIELD, "stop_editing", marked("other choices")),
    ]

    def __init__(self, session: Session, leave: Callable[[], None]) -> None:
        super().__init__()
        self._session, self._leave = session, leave
        self._problem = paragraph(saving.would_be_lost(session), "problem")
        self._folder = text_field(str(typed_path("~")), "folder")
        self._outcome = paragraph("")

    def content(self) -> ComposeResult:
        yield TitleBar(tr("Not saved"))
        with Vertical():
            yield self._problem
            if self._session.too_large:
                yield paragraph(tr("No folder can take it."))
            else:
                yield paragraph(
                    tr("It can be saved in another folder. Tab or a click changes which.")
                )
                yield self._folder
            yield self._outcome

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self._session.too_large:
            return action in ("leave", "back")
        editing = self.focused is self._folder
        return {"edit": not editing, "stop_editing": editing}.get(action, True)

    def on_key(self, event: events.Key) -> None:
        """Whoever starts to type a folder means the rest of it for the field too."""
        if event.is_printable and event.key != "space" and not self._session.too_large:
            event.stop()
            self.action_edit()
            self._folder.post_message(KeyTyped(event.key, event.character))

    def action_edit(self) -> None:
        self.set_focus(self._folder)

    def action_stop_editing(self) -> None:
        self.set_focus(None)

    def action_keep(self) -> None:
        folder = typed_path(self._folder.value)
        try:
            copy = self._session.save_in(folder)
        except OSError as error:
            self._outcome.update(Content(saving.refused(folder, error)))
            self.action_edit()
        else:
            self._leave()
            self.app.warn(saving.kept(copy))

    def action_retry(self) -> None:
        if self._session.make_sure_saved():
            self._leave()
        else:
            self._outcome.update(Content(saving.refused_again(self._session)))

    def action_leave(self) -> None:
        self.app.push_screen(asking_to_leave(self._leave))


def asking_to_leave(leave: Callable[[], None]) -> AskScreen:
    question = tr("Leave this match without saving it?")
    return AskScreen(question, tr("Its latest moves will be lost."), tr("Leave"), leave)
