"""Playing cards, and the campaign home's view of the marsh."""

from typing import Any

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from campaign.models import Member
from ledger.outings.attendance import outing_under_way
from sessions.rules.engine.records import Kind
from sessions.view.expedition import stored_scene
from sessions.words.phrases import Names
from sessions.words.wording import Wording

register = template.Library()

_LEFT, _MIDDLE, _RIGHT = 12, 25, 38
_PIP = 10.5


def _pairs(*heights: float) -> list[tuple[float, float]]:
    return [(x, y) for y in heights for x in (_LEFT, _RIGHT)]


def _singles(*heights: float) -> list[tuple[float, float]]:
    return [(_MIDDLE, y) for y in heights]


_PIPS = {
    "2": _singles(32, 60),
    "3": _singles(32, 46, 60),
    "4": _pairs(32, 60),
    "5": _pairs(32, 60) + _singles(46),
    "6": _pairs(32, 46, 60),
    "7": _pairs(32, 46, 60) + _singles(39),
    "8": _pairs(32, 46, 60) + _singles(39, 53),
    "9": _pairs(30, 41, 52, 63) + _singles(46),
    "10": _pairs(30, 41, 52, 63) + _singles(35, 57),
}
_CARD = '<svg class="card {}" viewBox="0 0 50 72" role="img" aria-label="{}">{}</svg>'
_USE = '<use href="#{}" x="{}" y="{}" width="{}" height="{}"/>'


def _mark(name: str, x: float, y: float, size: float) -> tuple[Any, ...]:
    """As text, which no locale can give a decimal comma."""
    return name, f"{x - size / 2:g}", f"{y - size / 2:g}", f"{size:g}", f"{size:g}"


@register.simple_tag
def card(name: str | None, suit: str | None = None) -> SafeString:
    """A face; or a back, with the suit if that alone is known. Needs `sessions/_art.html`."""
    if not name:
        said = _("Face-down card")
        marks = [("card-back", 0, 0, 50, 72)]
        if suit:
            said += f": {Wording(Names()).term(suit)}"
            marks += [_mark("card-seal", 25, 36, 38), _mark(f"pip-{suit}", 25, 36, 24)]
        return format_html(_CARD, f"back {suit or ''}", said, format_html_join("", _USE, marks))
    rank, suit = name[:-1], name[-1]
    marks = [("card-face", 0, 0, 50, 72), _mark(f"pip-{suit}", 38, 13, 16)]
    if rank in _PIPS:
        marks += [_mark(f"pip-{suit}", x, y, _PIP) for x, y in _PIPS[rank]]
    else:
        marks.append(_mark(f"pip-{suit}" if rank == "A" else f"court-{rank}", 25, 46, 40))
    art = format_html('{}<text x="4" y="21">{}</text>', format_html_join("", _USE, marks), rank)
    return format_html(_CARD, suit, card_name(name), art)


@register.filter
def card_name(name: str) -> str:
    return Wording(Names()).choice(Kind.CARD, name)


@register.inclusion_tag("sessions/_under_way.html")
def marsh_panel(viewer: Member) -> dict[str, Any]:
    outing = outing_under_way(viewer.campaign)
    context: dict[str, Any] = {"viewer": viewer, "campaign": viewer.campaign, "outing": outing}
    if expedition := getattr(outing, "expedition", None):
        context |= {"expedition": expedition, "picture": stored_scene(expedition, None)}
    return context
