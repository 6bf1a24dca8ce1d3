from campaign.interfaces.catalogues import Catalogue, CatalogueRow, RecordSerializer
from campaign.permissions import gm_only
from sessions.bestiary.models import Beast


class BeastSerializer(RecordSerializer):
    class Meta:
        model = Beast
        exclude = ["campaign"]


class Creatures(Catalogue):
    serializer = BeastSerializer
    reader = gm_only


class OneCreature(CatalogueRow):
    serializer = BeastSerializer
    reader = gm_only
