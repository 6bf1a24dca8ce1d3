"""A table's GM and five players, each with the page's socket open."""

from secrets import token_urlsafe

from bs4 import BeautifulSoup
from django.conf import settings
from django.urls import reverse

from benchmarks.playing import Table
from harness.forms import Values, form_values
from harness.sockets import LiveSocket


class Onlookers:
    def __init__(self, table: Table) -> None:
        self.table, self.page = table, ""
        self.browsers = [table.site.browser(link) for link in table.party.links]
        self.sockets: list[LiveSocket] = []
        self.catch_up()

    @property
    def is_over(self) -> bool:
        return 'id="autopilot"' not in self.sockets[0].regions["tools"]

    def catch_up(self) -> bool:
        """Says whether they had to move to a new expedition's page."""
        if moved := self.page != self.table.page:
            for socket in self.sockets:
                socket.close()
            self.page = self.table.page
            self.sockets = [self.table.site.follow(one, self.page) for one in self.browsers]
        changes = reverse("api:changes", args=[self.table.party.campaign])
        self.wait_for(self.table.api.get(f"{changes}?since=999999999").json["revision"])
        return moved

    def default_form(self) -> Values | None:
        """What the GM's lit button would send, if there is one."""
        regions = self.sockets[0].regions
        for slot in BeautifulSoup(regions["prompt"], "html.parser").select("[data-region]"):
            html = "" if slot.has_attr("data-folded") else regions[str(slot["data-region"])]
            if form := BeautifulSoup(html, "html.parser").select_one("form:has(button.primary)"):
                [button] = form.select("button.primary")
                return form_values(form) | {"action": str(button["value"])}
        return None

    def tap(self, form: Values) -> None:
        """The GM sends a form. It returns once all six have the step."""
        gm = self.browsers[0]
        headers = {"HX-Request": "true", "X-CSRFToken": gm.cookies[settings.CSRF_COOKIE_NAME]}
        reply = gm.post(self.page, data=form | {"_key": token_urlsafe()}, headers=headers)
        self.wait_for(int(reply.response.headers["Live-Revision"]))

    def wait_for(self, revision: int) -> None:
        for socket in self.sockets:
            socket.wait_for(revision)
