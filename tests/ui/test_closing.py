import asyncio

from textual import work
from textual.widget import Widget

from dominoes_tui.ui.background import empty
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


async def test_a_screens_work_stops_before_its_widgets_are_taken_down():
    async def keep_using(widget):
        while True:
            widget.refresh_bindings()
            await asyncio.sleep(0)

    async with sitting() as table:
        await table.press("o")
        screen = table.app.screen
        work = screen.run_worker(keep_using(screen.focused))
        await table.pilot.pause(0)
    assert work.is_cancelled and table.app.return_code != 1


async def test_work_cancelled_while_it_empties_a_widget_lets_the_children_close():
    closing, closed = asyncio.Event(), []

    class Part(Widget):
        async def on_unmount(self):
            closing.set()
            await asyncio.sleep(0.01)
            closed.append(self)

    async with sitting() as table:
        await table.app.screen.mount(stage := Widget(Part()))
        emptying = asyncio.create_task(empty(stage))
        await closing.wait()
        emptying.cancel()
        await asyncio.sleep(0.05)
    assert closed
