from campaign.rules.skill_sets import SkillSet
from ledger.outings.departures import PaperOuting, record_paper_outing
from ledger.outings.drafts import FindDraft, HaulDraft, SettlementDraft
from ledger.outings.settlements import settle_as_edited
from ledger.rules.outings import TreasureKind
from tests.routes.stated import GM, MEMBER, OWNER, SIGNED_IN

RULES = {
    "outings": MEMBER,
    "paper-outing": GM,
    "outing": MEMBER,
    "settle": GM,
    "save-draft": GM,
    "reopen-settlement": GM,
    "cancel-outing": GM,
    "tick-checks": OWNER,
    "set-status": GM,
    "resonances": GM,
    "growth": MEMBER,
    "set-checks": OWNER,
    "circles": GM,
    "api:outings": {"GET": MEMBER, "POST": GM},
    "api:outing": {"GET": MEMBER, "PATCH": GM},
    "api:settle": GM,
    "api:reopen-settlement": GM,
    "api:cancel-outing": GM,
    "api:tick-checks": OWNER,
    "api:set-status": GM,
    "api:resonances": MEMBER,
    "api:own-resonances": {"GET": MEMBER, "PATCH": GM},
    "api:rules-homecoming": SIGNED_IN,
    "api:rules-reward": SIGNED_IN,
    "api:growth": MEMBER,
    "api:own-growth": MEMBER,
    "api:set-checks": OWNER,
    "api:circles": GM,
}

ORDER = -2  # settled before any other party sets out


def populate(world):
    party = PaperOuting(characters=[character.pk for character in world.party])
    outing = record_paper_outing(world.gm, world.campaign, party)
    haul = HaulDraft(character=world.character.pk, checks=["swim"], set_checks=[SkillSet.SCOUTING])
    draft = SettlementDraft(
        relic_recovered=True,
        squares=6,
        resonator=world.character.pk,
        notes=world.MARKUP,
        hauls=[haul],
        loot=[FindDraft(kind=TreasureKind.MAGIC, worth=1, name=world.MARKUP, nature=world.SECRET)],
    )
    world.add(settle_as_edited(world.gm, outing, draft))
