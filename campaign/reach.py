"""Who can open the links that this server hands out."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest

LOOPBACK_HOSTS = ("127.0.0.1", "localhost")


@dataclass(frozen=True)
class Reach:
    origin: str
    is_shared: bool = False  # through a tunnel, whose address lasts until the server stops

    @property
    def is_local(self) -> bool:
        """Only this computer can. If it is also shared, the tunnel has died."""
        return urlsplit(self.origin).hostname in LOOPBACK_HOSTS

    def address_of(self, path: str | None) -> str:
        # LINE would open it in a browser of its own, and the sign-in would be spent there.
        return f"{self.origin}{path}?openExternalBrowser=1"

    @property
    def front_door(self) -> str:
        return self.address_of("/")


def own_origin(request: HttpRequest) -> str:
    return f"{request.scheme}://{request.get_host()}"


def reach_of(request: HttpRequest) -> Reach:
    return Reach(settings.PUBLIC_URL or own_origin(request), settings.SHARED)
