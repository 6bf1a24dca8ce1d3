import os
import socket
from argparse import BooleanOptionalAction
from contextlib import ExitStack
from functools import partial
from typing import Any

from django.conf import settings
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.core.management import CommandError, CommandParser, call_command
from django.utils.translation import gettext_lazy as _

from campaign.models import User
from campaign.services.members import new_link
from yobigoe.addresses import DEFAULT_PORT, adopt, origin_at, record_origin
from yobigoe.console import in_both_languages, open_in_browser, print_qr_code, until_stopped
from yobigoe.management.base import MigratingCommand
from yobigoe.server import Server, lan_addresses
from yobigoe.tunnel import tunnel_to

KEEP_OPEN = _("Keep this window open while you play. Closing it stops Yobigoe and loses nothing.")


class Command(MigratingCommand):
    help = "Brings the database up to date, then serves Yobigoe."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=int, default=DEFAULT_PORT)
        parser.add_argument("--lan", action="store_true", help="serve the local network too")
        public = parser.add_mutually_exclusive_group()
        public.add_argument("--url", metavar="ADDRESS", help="the lasting public address")
        public.add_argument("--share", action="store_true", help="get an address from cloudflared")
        parser.add_argument("--demo", action="store_true", help="make a sample campaign first")
        parser.add_argument("--open", action=BooleanOptionalAction, help="open the browser")

    def handle(self, port: int, lan: bool, url: str | None, share: bool, **options: Any) -> None:
        listener = _listen("0.0.0.0" if lan else "127.0.0.1", port)
        port = listener.getsockname()[1]
        local, hosts = origin_at(port=port), lan_addresses() if lan else []
        on_lan = [origin_at(host, port) for host in hosts]
        # A link that the GM makes on this machine must open on a phone.
        adopt(url or settings.PUBLIC_URL or next(iter(on_lan), ""), hosts)
        lasting = local if share else settings.PUBLIC_URL or local
        record_origin(lasting)

        with until_stopped(), ExitStack() as running:
            if share:
                _share(local, hosts, running)
            if options["demo"]:
                call_command("demo", origin=settings.PUBLIC_URL or local, stdout=self.stdout)
            first_page = "/"
            if not User.objects.exclude(password__startswith=UNUSABLE_PASSWORD_PREFIX).exists():
                first_page = str(new_link(None).path)
                self.stdout.write(f"Create the GM's account: {lasting}{first_page}")
            self._announce(local, on_lan)
            if options["open"]:
                open_in_browser(local + first_page)
            Server().run([listener])

    def _announce(self, local: str, on_lan: list[str]) -> None:
        self.stdout.write(f"Data folder: {settings.DATA}")
        if settings.PUBLIC_URL in on_lan:
            print_qr_code(settings.PUBLIC_URL)
            if others := [one for one in on_lan if one != settings.PUBLIC_URL]:
                self.stdout.write(f"If phones cannot connect, add --url {' or '.join(others)}")
        if settings.PUBLIC_URL:
            self.stdout.write(f"Players' address: {settings.PUBLIC_URL}")
            self.stdout.write("They join with the links on the campaign's Members page.")
        self.stdout.write(in_both_languages(KEEP_OPEN))
        self.stdout.write(f"Serving {local}/ (Ctrl-C stops it)")
        self.stdout.flush()


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), backlog=2048)
    except (OSError, OverflowError) as error:
        advice = "Yobigoe may be running already. If not, try another --port."
        raise CommandError(f"Cannot use port {port} ({error}). {advice}") from error
    # Accepted sockets inherit this; without it each reply waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _share(local: str, hosts: list[str], running: ExitStack) -> None:
    # Cloudflare keeps whatever X-Forwarded-For a visitor sends, and appends their real address.
    # Believing cloudflared alone makes uvicorn take that last one.
    os.environ["FORWARDED_ALLOW_IPS"] = "127.0.0.1"
    settings.SHARED = True
    adopt(running.enter_context(tunnel_to(local, on_death=partial(adopt, "", hosts))), hosts)
