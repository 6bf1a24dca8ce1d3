"""Batch actions for the admin's lists. Each goes through a service: for all rows, or for none."""

from collections.abc import Callable
from typing import Any

from django.contrib import admin, messages
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext
from django_stubs_ext import StrOrPromise

from campaign.errors import Rejection
from campaign.interfaces.admin_site import gm_seats
from campaign.models import Member
from campaign.services.catalogues import save_record

Batch = Callable[[Any, HttpRequest, QuerySet[Any]], None]


def batch(
    name: str, words: StrOrPromise, service: Callable[[Member, Any, Any], Any], action: Any
) -> Batch:
    @admin.action(description=words)
    def run(model_admin: admin.ModelAdmin[Any], request: HttpRequest, rows: QuerySet[Any]) -> None:
        seats = gm_seats(request)
        # Campaigns are locked in one order, so that two batches cannot deadlock.
        chosen = list(rows.order_by("campaign_id", "pk"))
        try:
            with transaction.atomic():
                for row in chosen:
                    service(seats[row.campaign_id], row, action)
        except Rejection as refusal:
            model_admin.message_user(request, f"{row}: {refusal.message}", messages.ERROR)
        else:
            done = ngettext("Done for %(count)d row.", "Done for %(count)d rows.", len(chosen))
            model_admin.message_user(request, done % {"count": len(chosen)})

    run.__name__ = name
    return run


def batch_edit(name: str, words: StrOrPromise, **values: Any) -> Batch:
    """Sets fields of a catalogue's rows."""
    return batch(name, words, save_record, values)


SALE_ACTIONS = [
    batch_edit("offer", _("Put on sale"), on_sale=True),
    batch_edit("withhold", _("Take off sale"), on_sale=False),
]
CONFIRM_ACTION = batch_edit("confirm", _("Confirm starting values"), starting_value=False)
