from collections.abc import Mapping
from dataclasses import dataclass

from msgspec.structs import replace

from campaign.models import Character, Member, Skill
from sessions.models import Expedition
from sessions.regions.forms import Fold, OfferForm, Rebuff
from sessions.regions.offers import Offers
from sessions.rules.crawl.experience import MarkChecks
from sessions.rules.engine.viewers import Viewer
from sessions.view.expedition import ShownExpedition
from sessions.words.wording import Wording


@dataclass(frozen=True)
class Sight:
    """One viewer's sight of the table, from which each region picks its facts."""

    expedition: Expedition
    member: Member | None  # none at the shared screen
    viewer: Viewer
    characters: Mapping[int, Character]  # by seat number
    shown: ShownExpedition
    offers: Offers
    wording: Wording
    rebuff: Rebuff | None

    def loaded(self, forms: list[OfferForm]) -> list[Fold]:
        """For a fold that someone has opened. Only then are the skills' categories looked up."""
        return [self._grouped(form).fold(self.wording, loaded=True) for form in forms]

    def _grouped(self, form: OfferForm) -> OfferForm:
        if form.first.type != MarkChecks.type:
            return form
        skills = Skill.objects.filter(campaign=self.expedition.campaign_id)
        return replace(form, categories=dict(skills.values_list("key", "category")))
