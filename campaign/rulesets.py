"""A campaign plays one ruleset. What belongs to another is a 404 there, and left out of lists.

A service, page, endpoint, catalogue, model admin or unit names its `rulesets`. One that does not
belongs to Call Of <T>.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from django.db import models
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

if TYPE_CHECKING:
    from campaign.models import Campaign, Character, Member


class RulesetName(models.TextChoices):
    CALL_OF_T = "call-of-t", "Call Of <T>"
    TOWN = "town", _("Town rules")


Rulesets = frozenset[str]
CALL_OF_T: Rulesets = frozenset({RulesetName.CALL_OF_T})
TOWN: Rulesets = frozenset({RulesetName.TOWN})
SHARED: Rulesets = CALL_OF_T | TOWN


class Tab(NamedTuple):
    section: str
    route: str  # its one argument is the campaign
    words: StrOrPromise


@dataclass(frozen=True)
class Ruleset:
    """All that differs between rulesets in the parts which they share."""

    furnish: Callable[["Member"], None]
    checks: Sequence[Callable[["Campaign"], Iterator[str]]]
    play_sample: Callable[[int, int | None], "Member"]  # from weeks and a seed, to its GM
    tabs: Sequence[Tab]
    # `Campaign.week` and `Entry.week` count the ruleset's own period.
    period: StrOrPromise
    date: Callable[[int], str]
    now: Callable[["Campaign"], str]
    house: StrOrPromise  # the name for who holds the shared accounts
    # The views behind the addresses that every campaign has.
    home_page: type[Any]
    sheet_page: type[Any]
    settings_page: type[Any]
    campaign_endpoint: type[Any]
    characters_endpoint: type[Any]
    character_endpoint: type[Any]
    settings_endpoint: type[Any]
    # Around a GM's reversal, given the entry and then its reversal. Either may raise Refused.
    before_reversal: Callable[["Member", Any], None] = lambda actor, entry: None
    after_reversal: Callable[["Member", Any], None] = lambda actor, reversal: None
    # What the GM has let stand against the rules. It is shown after an adjustment.
    warnings: Callable[["Campaign"], list[str]] = lambda campaign: []
    # What a later feature adds to an earlier one, which may not import it. Each runs in the
    # caller's transaction, and the first three are given the outing.
    after_opening: Callable[[Any], None] = lambda outing: None
    after_settling: Callable[[Any], None] = lambda outing: None
    before_cancelling: Callable[[Any], None] = lambda outing: None
    after_status_change: Callable[["Member", "Character"], None] = lambda actor, character: None
    around_giving: Callable[["Member", "Character"], AbstractContextManager[None]] = (
        lambda actor, giver: nullcontext()
    )
    announce_evening: Callable[[Any], None] = lambda evening: None
    report_week: Callable[[Any], None] = lambda closing: None
    before_saving_record: Callable[["Member", Any], None] = lambda actor, record: None
    readiness: Callable[[Any], Sequence[Any]] = lambda sheets: ()
    item_facts: Callable[[Any], Mapping[str, StrOrPromise]] = lambda items: {}


RULESETS: dict[str, Ruleset] = {}  # by name; the project fills it as it starts
