"""What a page of the history has hundreds of, which a template loop would take far longer over."""

from collections import defaultdict
from functools import cache, lru_cache
from html import escape
from typing import cast

from django import template
from django.template.defaultfilters import linebreaksbr
from django.urls import reverse
from django.utils import dateformat
from django.utils.formats import get_format
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.timezone import get_current_timezone
from django.utils.translation import gettext as _

from ledger.books.history import Change, ShownEntry

register = template.Library()


class _Rows:
    """Whatever is the same for every row is worked out once."""

    def __init__(self) -> None:
        self.address = reverse("entry", args=[0]).replace("/0/", "/{}/").format
        self.away, self.more, self.reversed = (
            f" ({_('in the marsh')})",
            _("and more"),
            _("Reversed"),
        )
        self.zone = get_current_timezone()
        self.format = get_format("SHORT_DATETIME_FORMAT")
        self.time = cache(
            lambda minute: dateformat.format(minute.astimezone(self.zone), self.format)
        )

    def heading(self, entry: ShownEntry) -> str:
        parts = [f'<a href="{self.address(entry.id)}"><b>{escape(entry.summary)}</b></a>']
        if entry.reversed_by:
            parts.append(
                f'<a class="tag" href="{self.address(entry.reversed_by)}">{self.reversed}</a>'
            )
        if entry.reason:
            parts.append(f"<div>{escape(entry.reason)}</div>")
        if entry.gm_note:
            parts.append(f'<div class="secret">{linebreaksbr(entry.gm_note)}</div>')
        time = self.time(entry.at.replace(second=0, microsecond=0))
        facts = escape(f"#{entry.id} · {entry.date} · {entry.actor} · {time}")
        return f'<div>{" ".join(parts)} <div><small class="muted">{facts}</small></div></div>'

    def changes(self, entry: ShownEntry, most: int | None) -> str:
        """A line for each holder, with at most `most` changes."""
        by_holder = defaultdict[str, list[Change]](list)
        for change in entry.changes:
            by_holder[change.holder].append(change)
        lines = []
        for holder, changes in by_holder.items():
            tags: list[str] = [_tag(one, self.away * one.in_marsh) for one in changes[:most]]
            if len(tags) < len(changes):
                tags.append(f'<a href="{self.address(entry.id)}">{self.more}</a>')
            lines.append(f'<p class="tags"><b>{escape(holder)}</b> {" ".join(tags)}</p>')
        return "".join(lines)


def _rows(context: template.Context) -> _Rows:
    if "entry_rows" not in context.render_context:
        context.render_context["entry_rows"] = _Rows()
    return cast(_Rows, context.render_context["entry_rows"])


@register.simple_tag(takes_context=True)
def entry_heading(context: template.Context, entry: ShownEntry) -> SafeString:
    return SafeString(_rows(context).heading(entry))


@register.simple_tag(takes_context=True)
def entry_rows(
    context: template.Context, entries: list[ShownEntry], most: int | None
) -> SafeString:
    rows = _rows(context)
    return SafeString(
        "".join(
            f'<li class="entry{" reversed" * bool(entry.reversed_by)}">{rows.heading(entry)}'
            f"<div>{rows.changes(entry, most)}</div></li>"
            for entry in entries
        )
    )


@lru_cache(maxsize=4096)
def _tag(change: Change, where: str) -> SafeString:
    words = f"{change.unit_name}{where} {change.amount:+}{change.suffix}"
    return format_html(
        '<span class="tag {}">{}</span>', "gain" if change.amount > 0 else "loss", words
    )
