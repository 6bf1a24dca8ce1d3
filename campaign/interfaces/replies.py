"""The shape of a REST reply, which gives both its JSON and its schema."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import msgspec
from rest_framework import serializers

from campaign.interfaces.serializers import ActionSerializer
from campaign.models import Member


@dataclass(frozen=True)
class Shown:
    """A reply that `show` builds from rows: for one viewer, and a whole page at a time."""

    shape: type
    show: Callable[[list[Any], Member], Sequence[Any]]

    @classmethod
    def each(cls, shape: type, show: Callable[[Any, Member], Any]) -> "Shown":
        """For a `show` that takes one row."""
        return cls(shape, lambda rows, viewer: [show(row, viewer) for row in rows])


Shape = type | Shown  # or a serializer class, or the dataclass that a handler returns


@cache
def serializer_of(shape: Shape) -> type[serializers.Serializer[Any]]:
    if isinstance(shape, Shown):
        return serializer_of(shape.shape)
    if issubclass(shape, serializers.Serializer):
        return shape
    meta = type("Meta", (), {"dataclass": shape})
    return type(shape.__name__, (ActionSerializer,), {"Meta": meta})


def write_reply(shape: Shape, result: Any, viewer: Member, *, many: bool = False) -> Any:
    if isinstance(shape, Shown):
        result = shape.show(list(result), viewer) if many else shape.show([result], viewer)[0]
    elif issubclass(shape, serializers.Serializer):
        return shape(result, many=many, context={"viewer": viewer}).data
    # Many times quicker than a serializer, which here only describes the schema.
    return msgspec.to_builtins(result, enc_hook=str, str_keys=True)
