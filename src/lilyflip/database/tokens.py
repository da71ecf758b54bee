"""Tokens, of which the database holds only the hashes."""

import hashlib
import secrets


def new_token() -> str:
    return secrets.token_urlsafe(32)


def hashed(token: str) -> str:
    """A token is random and long, so a plain hash is enough."""
    return hashlib.sha256(token.encode()).hexdigest()
