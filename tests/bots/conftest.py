import pytest

from dominoes_tui.bots import ends

from .tables import KINDS


@pytest.fixture(scope="package", autouse=True)
def _keep_every_chart():
    """The game keeps one chart to save memory. Tests change rules often and would rather not."""

    class Unforgetting(dict):
        def clear(self):
            pass

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ends, "_charts", Unforgetting())
        yield


@pytest.fixture(params=KINDS)
def kind(request):
    return request.param
