"""Requests made up from the API's own schema never cause a server error, or an answer that it does not describe."""

import pytest
import schemathesis
from hypothesis import HealthCheck, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from lilyflip.coach.scores import search
from lilyflip.server.app import create_app
from lilyflip.service import explore

pytestmark = pytest.mark.slow

schema = schemathesis.openapi.from_dict(create_app().openapi())
CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]


@pytest.mark.filterwarnings("ignore::hypothesis.errors.HypothesisWarning")
@schema.parametrize()
@settings(max_examples=15, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))
def test_no_request_breaks_the_server(case, client, monkeypatch):
    monkeypatch.setattr(explore, "LONGEST_THOUGHT", 0.01)
    monkeypatch.setattr(search, "NODES", 2000)
    monkeypatch.setattr(search, "DEEP_NODES", 2000)
    case.call_and_validate(base_url=str(client.base_url), checks=CHECKS, proxies={"no_proxy": "127.0.0.1"})
