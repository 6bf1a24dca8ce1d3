"""The engine's refusals, as the errors that every interface knows how to show."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import PermissionDenied

from campaign.errors import Invalid, Refused
from sessions.rules.engine.refusals import Malformed, NotYours, Refusal
from sessions.words.phrases import Names
from sessions.words.wording import Wording


@contextmanager
def refusals_worded() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        message = Wording(Names()).error(refusal)
        if isinstance(refusal, NotYours):
            raise PermissionDenied(message) from refusal
        rejection = Invalid if isinstance(refusal, Malformed) else Refused
        raise rejection(message, refusal.field or "") from refusal
