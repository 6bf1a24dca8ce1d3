from decimal import Decimal
from typing import Any
from urllib.parse import urlencode

from django import template
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from campaign.templatetags.form_keys import form_keys
from ledger.town.services.outlooks import look_back
from ledger.town.services.rolls import Checks
from ledger.town.sheets import TownSheet

register = template.Library()


@register.filter
def kilograms(weight: Decimal | float) -> str:
    """To the 10 g that an article's weight may have, with no trailing zero."""
    return f"{round(Decimal(weight), 2).normalize():f}"


@register.filter
def missed_checks(sheet: TownSheet) -> Checks:
    return look_back(sheet).checks


@register.simple_tag(takes_context=True)
def there_and_back(context: template.Context, route: str, pk: int, **query: Any) -> str:
    """The address of one of the town's forms, which will return to the present page."""
    query["back"] = context["request"].get_full_path()
    return f"{reverse(route, args=[pk])}?{urlencode(query)}"


@register.simple_block_tag(takes_context=True)
def deed(context: template.Context, content: str, route: str, pk: int, **values: Any) -> SafeString:
    """A form that acts without leaving the page. `values` are its hidden fields."""
    return format_html(
        '<form class="deed" method="post" action="{0}" hx-post="{0}">{1}{2}{3}</form>',
        there_and_back(context, route, pk),
        form_keys(context),
        format_html_join("", '<input type="hidden" name="{}" value="{}">', values.items()),
        content,
    )
