from django.utils import translation

from campaign.models import Member
from sessions.models import Beast
from sessions.rules.combat.bestiary import GUIDELINE_BESTIARY
from sessions.words.wording import WORDS


def furnish(gm: Member) -> None:
    """Fills a new campaign's bestiary from the guideline."""
    japanese, english = _names("ja"), _names("en")
    Beast.objects.bulk_create(
        Beast(
            campaign=gm.campaign,
            key=creature.key,
            name=japanese[creature.key],
            english_name=english[creature.key],
            rank=creature.rank,
            lowest_face=min(creature.faces),
            highest_face=max(creature.faces),
            undead=creature.undead,
            page=creature.page,
        )
        for creature in GUIDELINE_BESTIARY
    )


def _names(language: str) -> dict[str, str]:
    with translation.override(language):
        return {creature.key: str(WORDS.terms[creature.key]) for creature in GUIDELINE_BESTIARY}
