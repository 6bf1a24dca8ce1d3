from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext as _

from campaign.errors import Refused
from campaign.models import Member
from campaign.permissions import any_member, require
from campaign.writes import writing
from ledger.outings.models import Outing


@contextmanager
def changing(actor: Member, outing: Outing, *stages: Outing.Stage) -> Iterator[None]:
    """Rereads the outing under the lock, requires one of the stages, and saves it afterwards."""
    with writing(actor.campaign):
        outing.refresh_from_db()
        require(any_member, actor, outing)
        if outing.stage not in stages:
            message = _("This cannot be done while the expedition stands at “%(stage)s”.")
            raise Refused(message % {"stage": outing.get_stage_display()})
        yield
        outing.save()
