"""What a request says about the browser that sent it."""

from django.conf import settings
from django.http import HttpRequest

from campaign.services.admission import Visitor
from campaign.words import joined

# Each User-Agent also names the ones that it descends from, so the most particular comes first.
_SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "CrOS": "Chromebook",
    "Windows": "Windows",
    "Macintosh": "Mac",
    "Linux": "Linux",
}
_BROWSERS = {
    " Line/": "LINE",
    "Edg": "Edge",
    "Firefox/": "Firefox",
    "FxiOS/": "Firefox",
    "Chrome/": "Chrome",
    "CriOS/": "Chrome",
    "Safari/": "Safari",
}


def visitor_of(request: HttpRequest) -> Visitor:
    agent = request.headers.get("User-Agent", "")
    names = [_named_in(agent, known) for known in (_SYSTEMS, _BROWSERS)]
    return Visitor(
        user=request.user if request.user.is_authenticated else None,
        cookie=request.COOKIES.get(settings.CSRF_COOKIE_NAME, ""),
        label=joined(*names),
    )


def _named_in(agent: str, known: dict[str, str]) -> str:
    return next((name for mark, name in known.items() if mark in agent), "")
