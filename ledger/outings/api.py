from typing import Any

from django.db.models import QuerySet

from campaign.interfaces.endpoints import Endpoint, lists, performs, reads, writes
from campaign.interfaces.replies import Shown, serializer_of
from campaign.interfaces.serializers import read_action
from campaign.models import Campaign, Character, Member
from ledger.growth.api import GROWTH
from ledger.outings.checks import tick_checks
from ledger.outings.departures import record_paper_outing
from ledger.outings.drafts import SettlementDraft, draft_of, save_draft
from ledger.outings.fates import set_status
from ledger.outings.models import Outing
from ledger.outings.resonances import ResonanceHistory, enter_resonances, resonance_histories
from ledger.outings.reversals import cancel_outing, reopen_settlement
from ledger.outings.settlements import settle
from ledger.outings.view import ShownOuting, show_outings
from ledger.sheets.api import CHARACTER
from ledger.sheets.sheet import sheets_of

OUTING = Shown(ShownOuting, show_outings)


class Outings(Endpoint):
    @lists(OUTING, order="-id", size=20)
    def get(self, campaign: Campaign) -> QuerySet[Outing]:
        """The books' record of every expedition, newest first."""
        return campaign.outing_set.all()

    post = performs(record_paper_outing, OUTING, status=201)


class OneOuting(Endpoint):
    subject_type = Outing

    @reads(OUTING)
    def get(self, outing: Outing) -> Outing:
        """As it was settled or, from the homecoming on, as it would be."""
        return outing

    @writes(save_draft.permit, body=serializer_of(SettlementDraft)(partial=True), reply=OUTING)
    def patch(self, outing: Outing) -> Outing:
        """Edits the draft. A haul changes only the keys that it names; `loot` is the whole list."""
        draft, given = draft_of(outing), dict(self.request.data)
        if isinstance(hauls := given.get("hauls"), list):
            given["hauls"] = [_completed(haul, draft["hauls"]) for haul in hauls]
        return save_draft(self.actor, outing, read_action(SettlementDraft, draft | given))


def _completed(haul: Any, drafted: list[dict[str, Any]]) -> Any:
    if not isinstance(haul, dict):
        return haul  # for the serializer to refuse
    same = (one for one in drafted if str(one["character"]) == str(haul.get("character")))
    return next(same, {}) | haul


def show_resonances(characters: list[Character], viewer: Member) -> list[ResonanceHistory]:
    active = viewer.campaign.character_set.active()
    histories = resonance_histories(sheets_of({*characters, *active}))
    by_character = {history.character: history for history in histories}
    return [by_character[character.pk] for character in characters]


RESONANCES = Shown(ResonanceHistory, show_resonances)


class Resonances(Endpoint):
    @lists(RESONANCES)
    def get(self, campaign: Campaign) -> QuerySet[Character]:
        """§5: each character's turns as resonator, and who is next."""
        return campaign.character_set.all()


class OwnResonances(Endpoint):
    subject_type = Character

    @reads(RESONANCES)
    def get(self, character: Character) -> Character:
        return character

    patch = performs(enter_resonances, RESONANCES)


class ReopenSettlement(Endpoint):
    post = performs(reopen_settlement, OUTING)


class CancelOuting(Endpoint):
    post = performs(cancel_outing, OUTING)


class TickChecks(Endpoint):
    post = performs(tick_checks, GROWTH)


class SetStatus(Endpoint):
    post = performs(set_status, CHARACTER)


class Settle(Endpoint):
    post = performs(settle, OUTING)
