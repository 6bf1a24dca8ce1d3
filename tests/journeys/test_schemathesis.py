"""Schemathesis sends what the OpenAPI schema allows, and what it forbids, to every operation."""

import threading
from contextlib import contextmanager, suppress
from itertools import product
from wsgiref.simple_server import WSGIRequestHandler, make_server

import pytest
import schemathesis
from django.core.signals import request_finished, request_started
from django.core.wsgi import get_wsgi_application
from django.db import close_old_connections, connections, transaction
from django.urls import resolve
from hypothesis import Phase, given, settings
from hypothesis.errors import Unsatisfiable
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.core.failures import FailureGroup
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from harness.routes import view_of
from tests.routes.world import WORLDS, routes_of

EXAMPLES = {GenerationMode.POSITIVE: 4, GenerationMode.NEGATIVE: 2}
CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]


class Quiet(WSGIRequestHandler):
    def log_message(self, *args):
        pass


@contextmanager
def forgetful_server():
    """Serves the test's database and undoes each request, so ids stay real and no job ever runs."""
    django, database = get_wsgi_application(), connections["default"]

    def application(environ, start_response):
        connections["default"] = database
        with transaction.atomic():
            reply = django(environ, start_response)
            transaction.set_rollback(True)
        return reply

    with make_server("127.0.0.1", 0, application, handler_class=Quiet) as server:
        database.inc_thread_sharing()
        for signal in (request_started, request_finished):
            signal.disconnect(close_old_connections)
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
            database.dec_thread_sharing()
            for signal in (request_started, request_finished):
                signal.connect(close_old_connections)


def real_arguments(operation, world):
    """None for an operation of the other ruleset."""
    names = [parameter.name for parameter in operation.path_parameters]
    arguments = {name: world.arguments.get(name, 1) for name in names}
    route = resolve(operation.path.format(**arguments))
    if route.view_name not in routes_of(world.campaign.ruleset):
        return None
    if "id" in arguments:
        arguments["id"] = world.subjects[
            view_of(route.func, world.campaign.ruleset).subject_type
        ].pk
    return arguments


def cases_of(operation, arguments):
    cases = []
    for mode, count in EXAMPLES.items():

        @settings(max_examples=count, phases=[Phase.generate])
        @given(operation.as_strategy(mode, path_parameters=arguments))
        def keep(case):
            cases.append(case)

        # A GET with no parameters has nothing to get wrong.
        if mode is GenerationMode.POSITIVE or operation.body or operation.query:
            with suppress(Unsatisfiable):
                keep()
    return cases


@pytest.mark.slow
@pytest.mark.parametrize("ruleset", WORLDS)
def test_no_request_gets_a_5xx_or_a_reply_that_the_schema_does_not_describe(
    db, monkeypatch, ruleset
):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    world, faults, successes = WORLDS[ruleset](), {}, set()
    tokens = [world.apis[who].defaults["HTTP_AUTHORIZATION"] for who in ("gm", "owner")]
    with forgetful_server() as url:
        schema = schemathesis.openapi.from_url(
            f"{url}/api/v1/schema/", headers={"Accept": "application/json"}, timeout=120
        )
        for operation in (result.ok() for result in schema.get_all_operations()):
            if (arguments := real_arguments(operation, world)) is None:
                continue
            for case, token in product(cases_of(operation, arguments), tokens):
                response = case.call(headers={"Authorization": token}, timeout=120)
                if response.status_code < 300:
                    successes.add(operation.label)
                try:
                    case.validate_response(response, checks=CHECKS)
                except FailureGroup as group:
                    faults[operation.label] = f"{group.exceptions[0]}\n{case.query} {case.body!r}"
    assert not faults, "\n\n".join(f"{label}: {fault}" for label, fault in faults.items())
    assert len(successes) > 30, "Most requests never got past the door."
