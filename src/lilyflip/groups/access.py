"""Who may open a group: its tokens, and the short codes that stand in for them."""

import base64
import hmac
import re
import secrets
import time
import unicodedata
from typing import Literal, NamedTuple

import sqlalchemy as sql

from lilyflip.database.connection import transaction
from lilyflip.database.refusals import ErasedError, ForbiddenError, NotFoundError, TooFastError, WrongTokenError
from lilyflip.database.tables import attempts, groups, tokens
from lilyflip.database.tokens import hashed, new_token

Role = Literal["teacher", "member"]
Kind = Literal["class", "household"]

DAY = 24 * 3600
CODE_MINUTES = 15
MOST_WRONG_CODES = 30
"""From one address in a minute. That may be a whole class's."""

# No vowels, so no words, and nothing that looks like another letter on a projector. There are 10^10 codes.
_CODE_LETTERS, _CODE_LENGTH = "BCDFHJKMNPRTWX3479", 8
_MOST_TOKENS = 2000
_ADMIT = sql.select(groups, tokens.c.role).where(
    tokens.c.hash == sql.bindparam("hash"), tokens.c.group_id == groups.c.id, tokens.c.role != "code"
)


class Access(NamedTuple):
    """What a token has opened."""

    group: str
    role: Role
    name: str
    kind: Kind
    salt: str
    stamp: str

    def require_teacher(self) -> None:
        if self.role != "teacher":
            raise ForbiddenError("errors/groups.teacher-only")


def admit(connection: sql.Connection, group: str, token: str) -> Access:
    """A group that does not exist is refused as a wrong token is."""
    row = connection.execute(_ADMIT, {"hash": hashed(token)}).first()
    if row is None or row.id != group:
        raise WrongTokenError("errors/groups.wrong-token")
    if row.is_erased:
        raise ErasedError("errors/groups.erased")
    if row.used < time.time() - DAY:
        connection.execute(sql.update(groups).where(groups.c.id == group).values(used=time.time()))
    return Access(row.id, row.role, row.name, row.kind, row.salt, row.stamp)


def derived_token(key: str, *about: str) -> str:
    return base64.urlsafe_b64encode(hmac.digest(key.encode(), " ".join(about).encode(), "sha256")).decode().rstrip("=")


def members_token(connection: sql.Connection, access: Access, teacher_token: str) -> str:
    """It is worked out from the teacher's, so the teacher can show it again although it is not stored."""
    access.require_teacher()
    token = derived_token(teacher_token, access.salt)
    with transaction(connection, alone=access.group):
        # It may have been replaced since the teacher was admitted.
        if connection.scalar(sql.select(groups.c.salt).where(groups.c.id == access.group)) == access.salt:
            _keep(connection, access.group, token, "member")
    return token


def replace_members_token(connection: sql.Connection, access: Access) -> Access:
    """Every member's device must then join again."""
    access.require_teacher()
    salt = secrets.token_hex(16)
    with transaction(connection, alone=access.group):
        connection.execute(sql.delete(tokens).where(tokens.c.group_id == access.group, tokens.c.role != "teacher"))
        connection.execute(
            sql.update(groups).where(groups.c.id == access.group).values(salt=salt, replaced=time.time())
        )
    return access._replace(salt=salt)


def set_teachers_token(connection: sql.Connection, group: str, token: str) -> None:
    with transaction(connection, alone=group):
        connection.execute(sql.delete(tokens).where(tokens.c.group_id == group, tokens.c.role == "teacher"))
        _keep(connection, group, token, "teacher")


def new_code(connection: sql.Connection, access: Access) -> str:
    access.require_teacher()
    code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
    with transaction(connection, alone=access.group):
        _keep(connection, access.group, code, "code")
    return code


def redeem(connection: sql.Connection, typed: str, visitor: str) -> tuple[str, str]:
    """The group that a code opens, and a member's token for this device."""
    code = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed)).upper()
    attempt = count_attempt(connection, "code", visitor, MOST_WRONG_CODES, 60)
    connection.execute(
        sql.delete(tokens).where(tokens.c.role == "code", tokens.c.made < time.time() - 60 * CODE_MINUTES)
    )
    lookup = sql.select(tokens.c.group_id).where(tokens.c.hash == hashed(code), tokens.c.role == "code")
    group, token = connection.scalar(lookup), new_token()
    with transaction(connection, alone=group):
        if group is None or not connection.scalar(lookup):
            raise NotFoundError("errors/groups.wrong-code", minutes=CODE_MINUTES)
        connection.execute(sql.delete(attempts).where(attempts.c.id == attempt))
        _keep(connection, group, token, "member")
    return group, token


def count_attempt(connection: sql.Connection, kind: str, visitor: str, most: int, seconds: float) -> str:
    """Refuses a visitor who has made `most` within so many seconds. All the servers count together."""
    name, now = secrets.token_hex(8), time.time()
    theirs = sql.select(sql.func.count()).where(attempts.c.kind == kind, attempts.c.visitor == visitor)
    with transaction(connection, alone=visitor):
        connection.execute(sql.delete(attempts).where(attempts.c.expires < now))
        if connection.execute(theirs).scalar_one() >= most:
            raise TooFastError(
                "errors/groups.too-many-codes" if kind == "code" else "errors/groups.too-fast", most=most
            )
        connection.execute(sql.insert(attempts).values(id=name, kind=kind, visitor=visitor, expires=now + seconds))
    return name


def _keep(connection: sql.Connection, group: str, token: str, role: str) -> None:
    """The oldest of a role give way, if there are too many."""
    alike = tokens.c.group_id == group, tokens.c.role == role
    oldest = sql.select(tokens.c.hash).where(*alike).order_by(tokens.c.made.desc()).offset(_MOST_TOKENS - 1)
    connection.execute(sql.delete(tokens).where(tokens.c.hash.in_(oldest) | (tokens.c.hash == hashed(token))))
    connection.execute(sql.insert(tokens).values(hash=hashed(token), group_id=group, role=role, made=time.time()))
