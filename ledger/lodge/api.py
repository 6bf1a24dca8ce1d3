from functools import cached_property
from typing import Any

from drf_spectacular.extensions import OpenApiSerializerExtension
from rest_framework import serializers

from campaign.interfaces.catalogues import Catalogue, CatalogueRow, RecordSerializer
from campaign.interfaces.endpoints import Endpoint, performs, reads
from campaign.interfaces.replies import Shown
from campaign.models import Campaign, Character
from campaign.rules.sheets import Location
from campaign.words import choices
from ledger.books.api import ENTRY
from ledger.lodge.belongings import enter_belonging, give, hand_out
from ledger.lodge.fund import restock
from ledger.lodge.models import Item, facts_of
from ledger.lodge.pack_edits import carry_otherwise, empty_pack, pack_item, pack_starter
from ledger.lodge.view import ShownLodge, ShownPack, show_lodge, show_packs
from ledger.lodge.words import USES

PACK = Shown(ShownPack, lambda characters, viewer: show_packs(characters))


class ItemSerializer(RecordSerializer):
    """To a player, an unappraised item's nature is null."""

    uses = serializers.ListField(
        child=serializers.ChoiceField(USES), max_length=len(USES), required=False
    )
    bare = serializers.ListField(
        child=serializers.ChoiceField(choices(Location)), max_length=len(Location), required=False
    )
    facts = serializers.SerializerMethodField()

    class Meta:
        model = Item
        exclude = ["campaign"]
        extra_kwargs = {
            name: {"coerce_to_string": False}
            for name in ("enc", "enc_small", "enc_large", "enc_huge")
        }

    @cached_property
    def _facts(self) -> dict[str, str]:
        """Of a whole page at once."""
        shown: Any = self.root.instance
        return facts_of(shown if self.parent else [shown])

    def get_facts(self, item: Item) -> str:
        return self._facts[item.key]

    def to_representation(self, instance: Item) -> dict[str, Any]:
        shown = super().to_representation(instance)
        if instance.appraised or self.context["viewer"].is_gm:
            return shown
        return shown | dict.fromkeys(Item.SECRETS)


class ItemSchema(OpenApiSerializerExtension):  # type: ignore[no-untyped-call]
    target_class = ItemSerializer

    def map_serializer(self, auto_schema: Any, direction: Any) -> dict[str, Any]:
        schema = super().map_serializer(auto_schema, direction)
        for name in Item.SECRETS if direction == "response" else ():
            schema["properties"][name]["nullable"] = True
        return schema


class Lodge(Endpoint):
    @reads(ShownLodge)
    def get(self, campaign: Campaign) -> ShownLodge:
        """The shelves, the fixtures, and who has what."""
        return show_lodge(campaign)


class Pack(Endpoint):
    subject_type = Character

    @reads(PACK)
    def get(self, character: Character) -> Character:
        """What a character takes along, what it weighs, and all that they own."""
        return character

    post = performs(pack_item, PACK)


class Give(Endpoint):
    post = performs(give, ENTRY, status=201)


class EnterBelonging(Endpoint):
    post = performs(enter_belonging, ENTRY, status=201)


class HandOut(Endpoint):
    post = performs(hand_out, ENTRY, status=201)


class Restock(Endpoint):
    post = performs(restock, ENTRY, status=201)


class CarryOtherwise(Endpoint):
    post = performs(carry_otherwise, PACK)


class PackStarter(Endpoint):
    post = performs(pack_starter, PACK)


class EmptyPack(Endpoint):
    post = performs(empty_pack, PACK)


class Items(Catalogue):
    serializer = ItemSerializer
    size = 20


class OneItem(CatalogueRow):
    serializer = ItemSerializer
