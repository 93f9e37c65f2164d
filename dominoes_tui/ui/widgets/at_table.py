"""The base of the table's widgets."""

from collections.abc import Sequence

from textual.reactive import reactive

from ...engine import View
from .painted import Painted


class AtTable(Painted):
    """Bound to the view that may be shown now. It never holds more than that."""

    view: reactive[View] = reactive(None)  # type: ignore[arg-type]

    def __init__(self, view: View, names: Sequence[str]) -> None:
        super().__init__()
        self.names = names
        self.set_reactive(AtTable.view, view)

    def watch_view(self) -> None:
        self.forget()
