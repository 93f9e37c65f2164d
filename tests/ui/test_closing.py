import asyncio

from textual import work
from textual.widget import Widget

from dominoes_tui.ui.screens.base import BaseScreen

from .sitting import fresh, sitting


async def test_work_that_ends_while_its_screen_is_taken_apart_goes_no_further():
    done, went_on = asyncio.Event(), []

    class Part(Widget):
        async def on_unmount(self):
            done.set()
            await asyncio.sleep(0.01)

    class Working(BaseScreen):
        def content(self):
            yield Part()

        @work
        async def start(self):
            went_on.append(await done.wait())

    async with sitting(fresh("draw", "Ann", "Bo")) as table:
        await table.app.push_screen(screen := Working())
        screen.start()
        await table.app.pop_screen()
    assert done.is_set() and not went_on
