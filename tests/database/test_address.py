"""What is secret in a database's address is never repeated."""

import pytest

from lilyflip import ReversiError
from lilyflip.database.address import without_secrets
from lilyflip.database.connection import Database, DatabaseAwayError


@pytest.mark.parametrize(
    "address",
    [
        "rooms.db",
        "sqlite://",
        "sqlite://?key=secret",
        "sqlite://me:secret@/rooms.db",
        "sqlite:///rooms.db?timeout=secret",
        "mysql://secret:secret@host/name?password=secret",
        "postgresql://host:secret/x",
        "postgresql:///x?port=secret",
    ],
)
def test_a_bad_address_is_refused_without_its_secrets(address):
    with pytest.raises(ReversiError, match="--database") as refusal:
        Database(address)
    assert "secret" not in str(refusal.value)


@pytest.mark.parametrize(
    ("login", "query", "cause"),
    [
        ("secret:secret2@", "", "No such file"),
        ("", "&password=secret&sslpassword=secret2", "No such file"),
        ("", "&sslmode=my%20secret", "invalid sslmode value"),
        ("", "&password=half&secret=half", "invalid connection option"),
    ],
)
def test_a_drivers_error_keeps_its_cause_and_loses_the_secrets(tmp_path, login, query, cause):
    database = Database(f"postgresql://{login}/games?host={tmp_path}{query}")
    with pytest.raises(DatabaseAwayError, match=cause) as failure, database.connected():
        pass
    assert (database.name, "secret" in str(failure.value)) == ("games", False)


@pytest.mark.parametrize(
    ("address", "said", "logged"),
    [
        ("postgresql://ann:x@db/games", 'password failed for user "ann"', 'password failed for user "***"'),
        ("postgresql://db/games?password=p%2Fq", "password p/q for db", "password *** for db"),
        ("postgresql://ann:my@secret@db/games", "cannot resolve 'secret@db'", "cannot resolve '***@db'"),
        ("postgresql://db:5432/games?password=my@secret", "cannot resolve 'secret'", "cannot resolve '***'"),
        ("sqlite:////home/a@b/rooms.db", "/home/a@b/rooms.db is locked", "/home/a@b/rooms.db is locked"),
    ],
)
def test_secrets_are_hidden_however_the_address_was_read(address, said, logged):
    assert without_secrets(said, address) == logged
