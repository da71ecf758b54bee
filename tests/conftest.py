"""What holds for every test, and for the programs that they start."""

import signal

import pytest

# Ctrl-C must work. A shell's background jobs inherit an ignored SIGINT, and would hand that on.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=True)
def rooms_database(tmp_path_factory):
    """No server that a test starts touches the user's own rooms or tokens."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LILYFLIP_DATABASE", f"sqlite:///{tmp_path_factory.mktemp('rooms')}/rooms.db")
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))
        yield
