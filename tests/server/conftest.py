import httpx
import pytest

from lilyflip.server.app import create_app
from support.serving import serving


@pytest.fixture(scope="module")
def client():
    with serving(create_app()) as address, httpx.Client(base_url=address, timeout=30, trust_env=False) as client:
        yield client
