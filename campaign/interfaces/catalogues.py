"""A catalogue over REST: members read it, and the GM edits it."""

from typing import Any, ClassVar

from django.db.models import QuerySet
from rest_framework import serializers

from campaign.interfaces.endpoints import Endpoint, Handler, lists, reads, writes
from campaign.interfaces.serializers import RefusesUnknownKeys
from campaign.models import Campaign, Record
from campaign.permissions import Permit, any_member, gm_only
from campaign.services.catalogues import delete_record, save_record


class OwnRelatedField(serializers.PrimaryKeyRelatedField[Any]):
    def get_queryset(self) -> QuerySet[Any]:
        assert self.queryset is not None
        return self.queryset.filter(campaign=self.context["viewer"].campaign_id)


class RecordSerializer(RefusesUnknownKeys, serializers.ModelSerializer[Any]):
    serializer_related_field = OwnRelatedField


class _RecordEndpoint(Endpoint):
    """A subclass names its `serializer`, and gets its methods from that."""

    serializer: ClassVar[Any]
    reader: ClassVar[Permit] = any_member
    get: ClassVar[Handler]
    post: ClassVar[Handler]
    patch: ClassVar[Handler]
    delete: ClassVar[Handler]

    def save(self, record: Record) -> Record:
        given = self.serializer(
            data=self.request.data, partial=bool(record.pk), context={"viewer": self.actor}
        )
        given.is_valid(raise_exception=True)
        return save_record(self.actor, record, given.validated_data)


class Catalogue(_RecordEndpoint):
    """Lists a campaign's rows, and adds one."""

    size = 100

    def __init_subclass__(cls) -> None:
        shape, model = cls.serializer, cls.serializer.Meta.model

        def rows(self: Catalogue, campaign: Campaign) -> Any:
            many = [field.name for field in model._meta.many_to_many]
            return model.objects.filter(campaign=campaign).prefetch_related(*many)

        def add(self: Catalogue, campaign: Campaign) -> Record:
            return self.save(model(campaign=campaign))

        cls.rulesets = model.rulesets
        cls.get = lists(shape, cls.reader, size=cls.size)(rows)
        cls.post = writes(gm_only, body=shape, reply=shape, status=201)(add)


class CatalogueRow(_RecordEndpoint):
    """Reads and edits one row, and deletes it if its model allows."""

    def __init_subclass__(cls) -> None:
        shape, model = cls.serializer, cls.serializer.Meta.model
        cls.subject_type, cls.rulesets = model, model.rulesets
        cls.get = reads(shape, cls.reader)(lambda self, record: record)
        cls.patch = writes(gm_only, body=shape, reply=shape)(cls.save)
        if model.deletable:
            cls.delete = writes(gm_only, body=None, reply=None, status=204)(cls.remove)

    def remove(self, record: Record) -> None:
        delete_record(self.actor, record)


class PriceList(_RecordEndpoint):
    """Reads and edits a record of which each campaign has one."""

    def __init_subclass__(cls) -> None:
        cls.get = reads(cls.serializer, cls.reader)(cls.record)
        cls.patch = writes(gm_only, body=cls.serializer, reply=cls.serializer)(cls.edit)

    def record(self, campaign: Campaign) -> Any:
        return self.serializer.Meta.model.objects.get(campaign=campaign)

    def edit(self, campaign: Campaign) -> Record:
        return self.save(self.record(campaign))
