"""Every route, read from the URLconf so that none is forgotten."""

from collections.abc import Iterator
from typing import Any

from django.urls import URLPattern, URLResolver, get_resolver

from campaign.rulesets import RulesetName

METHODS = ("GET", "POST", "PUT", "PATCH", "DELETE")


def routes(
    resolver: URLResolver | None = None, namespace: str = ""
) -> Iterator[tuple[str, URLPattern]]:
    """Each with the name that `reverse` takes."""
    for route in (resolver or get_resolver()).url_patterns:
        if isinstance(route, URLResolver):
            yield from routes(route, f"{route.namespace}:" if route.namespace else namespace)
        else:
            yield f"{namespace}{route.name}", route


def view_of(callback: object, ruleset: str = RulesetName.CALL_OF_T) -> Any:
    """The class that answers in such a campaign, or None if a function does."""
    variants = getattr(callback, "view_initkwargs", {}).get("variants")
    return variants[ruleset] if variants else getattr(callback, "view_class", None)


def methods_of(route: URLPattern) -> list[str]:
    view = view_of(route.callback)
    return [name for name in METHODS if hasattr(view, name.lower())] if view else ["GET"]
