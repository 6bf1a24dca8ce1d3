"""Who may do what to a subject. Services, pages, admin and REST all ask here."""

from collections.abc import Callable
from typing import Any, Protocol

from django.core.exceptions import PermissionDenied
from django.db.models import Model
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from campaign.models import Member
from campaign.rulesets import Rulesets

Permit = Callable[[Member, Any], bool]


class Owned(Protocol):
    @property
    def owner_id(self) -> int | None: ...


def any_member(member: Member, subject: object) -> bool:
    return True


def gm_only(member: Member, subject: object) -> bool:
    return member.is_gm


def owner_or_gm(member: Member, subject: Owned) -> bool:
    return member.is_gm or subject.owner_id == member.pk


def subject_of(model: type[Model], pk: int) -> Any:
    return get_object_or_404(model, pk=pk)


def require_ruleset(rulesets: Rulesets, member: Member) -> None:
    if member.campaign.ruleset not in rulesets:
        raise Http404


def require(permit: Permit, member: Member, subject: Any) -> None:
    if subject.campaign_id != member.campaign_id:
        raise Http404
    if not permit(member, subject):
        raise PermissionDenied(_("This is not yours to do. Ask your GM."))
