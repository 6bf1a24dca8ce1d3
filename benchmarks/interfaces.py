"""One write, sent as a member would send it through each interface. Each gives its seconds."""

import json
from functools import cache
from typing import Any
from uuid import uuid4

from django.urls import reverse

from benchmarks.visitor import Reply, Visitor
from harness.forms import OWN_FORM, Values, form_values
from harness.routes import routes, view_of

# REST names a collection where a page names what is done.
_ENDPOINTS = {
    "adjust": "entries",
    "begin-draft": "drafts",
    "plan-activity": "activities",
    "start-expedition": "expeditions",
    "table": "expedition-actions",
    "write-note": "expedition-notes",
}
_PATCHES = {
    "decide": "draft",
    "edit-report": "report",
    "prepare-evening": "preparation",
    "propose-dates": "evening",
}
_ANSWERED_IN_PLACE = ("roll-check", "roll-dice")  # any other form that is saved redirects


class Rest:
    name = "REST"

    def __init__(self, visitor: Visitor) -> None:
        self.visitor = visitor

    def write(self, route: str, pk: int, **fields: Any) -> float:
        return self._send(route, pk, json=fields)

    def propose(self, campaign: int, date: str) -> float:
        return self.write("propose-dates", campaign, dates=[date])

    def act(self, expedition: int, action: dict[str, Any]) -> float | None:
        return self.write("table", expedition, **action)

    def plan(self, character: int, code: str, **fields: Any) -> float:
        return self.write("plan-activity", character, type=code, **fields)

    def import_characters(self, campaign: int, table: bytes) -> float:
        return self._send("import-characters", campaign, files={"file": ("party", table)})

    def _send(self, route: str, pk: int, **body: Any) -> float:
        address = reverse(f"api:{(_ENDPOINTS | _PATCHES).get(route, route)}", args=[pk])
        send = self.visitor.patch if route in _PATCHES else self.visitor.post
        return send(address, headers={"Idempotency-Key": uuid4().hex}, **body).seconds


class Pages:
    """It opens the form first. Only the POST is timed: the page that follows is a read."""

    name = "page"

    def __init__(self, visitor: Visitor) -> None:
        self.visitor = visitor

    def write(self, route: str, pk: int, **fields: Any) -> float:
        address = self._address(route, pk)
        if route in _ANSWERED_IN_PLACE:
            values = _values(self.visitor.get(address)) | fields
            return self.visitor.post(address, data=values).seconds
        return self._submit(address, fields)

    def propose(self, campaign: int, date: str) -> float:
        return self.write("propose-dates", campaign, **{"dates.0": date})

    def act(self, expedition: int, action: dict[str, Any]) -> float | None:
        return self._submit(reverse("table", args=[expedition]), {"action": json.dumps(action)})

    def plan(self, character: int, code: str, **fields: Any) -> float:
        return self._submit(reverse("plan-activity", args=[character, code]), fields)

    def import_characters(self, campaign: int, table: bytes) -> float:
        """The preview and the confirmation together."""
        address = self._address("import-characters", campaign)
        blank = _values(self.visitor.get(address))
        preview = self.visitor.post(address, data=blank, files={"file": ("party", table)})
        confirmation = _values(preview, "form:has([name=reading])")
        return preview.seconds + self._save(address, confirmation)

    def _address(self, route: str, pk: int) -> str:
        return reverse(route, args=[pk])

    def _submit(self, address: str, fields: dict[str, Any]) -> float:
        return self._save(address, _values(self.visitor.get(address)) | {"asked": ""} | fields)

    def _save(self, address: str, values: dict[str, Any]) -> float:
        reply = self.visitor.post(address, data=values)
        assert reply.response.is_redirect, f"{address} saved nothing."
        return reply.seconds


class Admin(Pages):
    name = "admin"

    def act(self, expedition: int, action: dict[str, Any]) -> float | None:
        return None  # it has no table

    def plan(self, character: int, code: str, **fields: Any) -> float:
        return self._submit(f"{self._address('plan-activity', character)}?type={code}", fields)

    def _address(self, route: str, pk: int) -> str:
        return reverse(_in_the_admin(route), args=[pk])


Interface = Rest | Pages


def _values(reply: Reply, selector: str = OWN_FORM) -> Values:
    return form_values(reply.page.select(selector)[0])


@cache
def _in_the_admin(route: str) -> str:
    page = view_of(dict(routes())[route].callback)
    return next(name for name, each in routes() if each.default_args.get("page") is page)
