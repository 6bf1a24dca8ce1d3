from django.db.models import QuerySet

from campaign.interfaces.catalogues import Catalogue, CatalogueRow, PriceList, RecordSerializer
from campaign.interfaces.endpoints import Endpoint, lists, performs, reads
from campaign.interfaces.replies import Shown
from campaign.models import Campaign
from ledger.creation import approval, drafting, paper
from ledger.creation.models import CharacterDraft, CreationRules, Culture, NameList, Occupation
from ledger.creation.view import ShownDraft, drafts_for, show_drafts
from ledger.sheets.api import CHARACTER

DRAFT = Shown(ShownDraft, show_drafts)


class Drafts(Endpoint):
    @lists(DRAFT)
    def get(self, campaign: Campaign) -> QuerySet[CharacterDraft]:
        """The unfinished drafts: a player's own and the ready-made ones, or all for the GM."""
        return drafts_for(self.actor)

    post = performs(drafting.begin_draft, DRAFT, status=201)


class OneDraft(Endpoint):
    @reads(DRAFT, approval.may_read)
    def get(self, draft: CharacterDraft) -> CharacterDraft:
        return draft

    patch = performs(drafting.decide, DRAFT)


class CopySheet(Endpoint):
    post = performs(paper.copy_sheet, DRAFT, status=201)


class CorrectCopy(Endpoint):
    patch = performs(paper.correct_copy, DRAFT)


class AddDie(Endpoint):
    post = performs(drafting.add_die, DRAFT)


class CompleteDraft(Endpoint):
    post = performs(drafting.complete_draft, DRAFT)


class RollAnother(Endpoint):
    post = performs(drafting.roll_another, DRAFT, status=201)


class DiscardDraft(Endpoint):
    post = performs(drafting.discard_draft, DRAFT)


class SubmitDraft(Endpoint):
    post = performs(approval.submit_draft, DRAFT)


class ReopenDraft(Endpoint):
    post = performs(approval.reopen_draft, DRAFT)


class SendBack(Endpoint):
    post = performs(approval.send_back, DRAFT)


class KeepReady(Endpoint):
    post = performs(approval.keep_ready, DRAFT)


class TakeDraft(Endpoint):
    post = performs(approval.take_draft, DRAFT)


class ApproveDraft(Endpoint):
    post = performs(approval.approve_draft, CHARACTER, status=201)


class CreationRulesSerializer(RecordSerializer):
    class Meta:
        model = CreationRules
        exclude = ["id", "campaign"]


class OneCreationRules(PriceList):
    serializer = CreationRulesSerializer


class CultureSerializer(RecordSerializer):
    class Meta:
        model = Culture
        exclude = ["campaign"]


class Cultures(Catalogue):
    serializer = CultureSerializer


class OneCulture(CatalogueRow):
    serializer = CultureSerializer


class OccupationSerializer(RecordSerializer):
    class Meta:
        model = Occupation
        exclude = ["campaign"]


class Occupations(Catalogue):
    serializer = OccupationSerializer


class OneOccupation(CatalogueRow):
    serializer = OccupationSerializer


class NameListSerializer(RecordSerializer):
    class Meta:
        model = NameList
        exclude = ["campaign"]


class NameLists(Catalogue):
    serializer = NameListSerializer


class OneNameList(CatalogueRow):
    serializer = NameListSerializer
