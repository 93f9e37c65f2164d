import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("DOMINOES_HOME", str(folder))
    monkeypatch.delenv("NO_COLOR", raising=False)
    return folder
