"""The production server: Django as WSGI, on threads, behind uvicorn."""

import asyncio
import gc
import logging
import threading
from ipaddress import IPv4Address
from typing import Any

import ifaddr
import uvicorn
from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.db.models import Sum

from campaign.models import Campaign
from yobigoe.backups.folder import back_up
from yobigoe.backups.standing import record_standing
from yobigoe.dispatcher import Dispatcher
from yobigoe.live.sockets import LARGEST_REPORT, Sockets
from yobigoe.sideline import Sideline
from yobigoe.spools import Answerer, Spools, answering_with

THREADS = 8
# Longer than a proxy keeps an idle connection (Caddy: 120), or a POST may meet a closing one.
KEEP_ALIVE_SECONDS = 130

logger = logging.getLogger(__name__)


def lan_addresses() -> list[str]:
    """The likeliest first: homes use 192.168, and VPNs and containers mostly do not."""
    addresses = [
        IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4
    ]
    addresses.sort(key=lambda one: (not one.is_private, not str(one).startswith("192.168."), one))
    return [str(one) for one in addresses if not (one.is_loopback or one.is_link_local)]


def django_answerer() -> Answerer:
    # Django's own ASGI handler serves these synchronous views at half the rate.
    return answering_with(WSGIMiddleware(get_wsgi_application(), workers=THREADS))  # type: ignore[arg-type]


def _writes() -> int:
    return int(Campaign.objects.aggregate(writes=Sum("revision", default=0))["writes"])


class Server(uvicorn.Server):
    def __init__(self) -> None:
        self.sockets = Sockets()
        self.django = Spools(Sideline(django_answerer()))
        config = uvicorn.Config(
            self.route,
            interface="asgi3",
            lifespan="off",
            ws="websockets-sansio",
            ws_max_size=LARGEST_REPORT,
            ws_per_message_deflate=False,  # a compressor for each page costs more than a step saves
            log_config=None,
            access_log=False,
            server_header=False,
            timeout_keep_alive=KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=10,
        )
        super().__init__(config)
        self._writes_before = _writes()
        # Each full collection would otherwise walk all that is loaded, and stall a tap meanwhile.
        gc.collect()
        gc.freeze()

    async def route(self, scope: Any, receive: Any, send: Any) -> None:
        application = self.sockets if scope["type"] == "websocket" else self.django
        await application(scope, receive, send)

    async def main_loop(self) -> None:
        threading.Thread(target=Dispatcher().run, daemon=True).start()
        following = [asyncio.create_task(self.sockets.follow_writes())]
        if settings.REDIS_URL:
            from yobigoe.live import relay  # megabytes, which a server without Redis never needs

            following.append(asyncio.create_task(relay.subscribe(self.sockets.note)))
        await super().main_loop()
        for task in following:
            task.cancel()

    async def shutdown(self, sockets: Any = None) -> None:
        await super().shutdown(sockets)
        await asyncio.to_thread(self._back_up_the_evening)

    def _back_up_the_evening(self) -> None:
        """A laptop is off by the time of the nightly backup."""
        try:
            if _writes() != self._writes_before:
                back_up("stop")
            record_standing()
        except Exception:
            logger.exception("No backup was made on stopping.")
