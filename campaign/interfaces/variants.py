"""One address that each ruleset answers with a view of its own."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponseBase
from django.views import View
from rest_framework.request import Request

from campaign.interfaces.endpoints import Endpoint
from campaign.models import Campaign
from campaign.rulesets import RULESETS, Ruleset, RulesetName

Pick = Callable[[Ruleset], type[Any]]


class VaryingPage(View):
    variants: dict[str, type[Any]] = {}

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        usual = self.variants[RulesetName.CALL_OF_T]  # it also answers 404 for an unknown subject
        subject = usual.subject_type.objects.filter(pk=kwargs["pk"]).first()
        campaign = subject and Campaign.objects.get(pk=subject.campaign_id)
        page = self.variants[campaign.ruleset] if campaign else usual
        response: HttpResponseBase = page.as_view()(request, *args, **kwargs)
        return response


class VaryingEndpoint(Endpoint):
    variants: dict[str, type[Endpoint]] = {}

    def hand_over(self, request: Request, **kwargs: Any) -> Any:
        endpoint = self.variants[self.actor.campaign.ruleset](request=request, kwargs=kwargs)
        method = "get" if request.method == "HEAD" else str(request.method).lower()
        return getattr(endpoint, method)(request, **kwargs)

    get = post = patch = hand_over


def varying(pick: Pick) -> Any:
    """The view of a route. Every ruleset's endpoint must have the same methods."""
    variants = {name: pick(ruleset) for name, ruleset in RULESETS.items()}
    usual = variants[RulesetName.CALL_OF_T]
    if not issubclass(usual, Endpoint):
        return VaryingPage.as_view(variants=variants)
    methods = [name for name in usual.http_method_names if hasattr(usual, name)]
    return VaryingEndpoint.as_view(variants=variants, http_method_names=[*methods, "head"])
