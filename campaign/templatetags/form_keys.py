import secrets

from django import template
from django.utils.html import escape
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag(takes_context=True)
def form_keys(context: template.Context, stamp: str = "") -> SafeString:
    """What every POST form carries: the CSRF token, an idempotency key and an edit's stamp."""
    return SafeString(
        f'<input type="hidden" name="csrfmiddlewaretoken" value="{context["csrf_token"]}">'
        f'<input type="hidden" name="_key" value="{secrets.token_urlsafe(16)}">'
        f'<input type="hidden" name="_stamp" value="{stamp and escape(stamp)}">'
    )
