from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from campaign.actions import ask
from campaign.interfaces.endpoints import Endpoint, reads
from campaign.models import Campaign
from sessions.reference.view import Reference, look_up


@dataclass(frozen=True)
class ReferenceQuery:
    q: str = ask(_("Search the rules"), "")


class RulesReference(Endpoint):
    @reads(Reference, query=ReferenceQuery)
    def get(self, campaign: Campaign) -> Reference:
        """The rules as they are played here and the rulings, in the request's language."""
        return look_up(self.actor, self.query(ReferenceQuery).q)
