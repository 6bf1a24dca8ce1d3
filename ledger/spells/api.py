from rest_framework import serializers

from campaign.interfaces.catalogues import Catalogue, CatalogueRow, RecordSerializer
from ledger.spells.models import Spell


class SpellSerializer(RecordSerializer):
    gist = serializers.CharField(read_only=True, help_text="What it does, in words.")

    class Meta:
        model = Spell
        exclude = ["campaign"]


class Spells(Catalogue):
    serializer = SpellSerializer


class OneSpell(CatalogueRow):
    serializer = SpellSerializer
