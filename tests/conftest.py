import signal

import pytest


def pytest_configure():
    # A background job ignores Ctrl+C, and so would every game that these tests start.
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("DOMINOES_HOME", str(folder))
    monkeypatch.delenv("NO_COLOR", raising=False)
    return folder
