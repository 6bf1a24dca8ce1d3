"""REST endpoints: find the subject, check the permit, honour the key, serialize the reply."""

from collections.abc import Callable, Collection
from contextlib import AbstractContextManager, nullcontext
from functools import cache
from typing import Any, ClassVar, cast, get_type_hints

from django.core.exceptions import PermissionDenied
from django.db import models
from django.db.models import Q
from django.http import Http404
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter, extend_schema, inline_serializer
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.pagination import CursorPagination
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaign.errors import Invalid
from campaign.interfaces.replies import Shape, serializer_of, write_reply
from campaign.interfaces.serializers import read_action
from campaign.models import Campaign, Member, Token
from campaign.permissions import Permit, any_member, require, require_ruleset, subject_of
from campaign.receipts import find_receipt, once
from campaign.rulesets import CALL_OF_T, SHARED, Rulesets
from campaign.writes import Service, undisturbed

Handler = Callable[..., Response]
Method = Callable[[Any, Any], Any]  # (endpoint, subject) -> what to serialize


class Endpoint(APIView):
    """The URL's `pk` names a `subject_type`; with no `pk`, the subject is the token's campaign.

    Each HTTP method is made by `reads`, `lists`, `performs`, `calculates` or `writes`.
    """

    subject_type: ClassVar[type[models.Model]] = Campaign
    rulesets: ClassVar[Rulesets] = CALL_OF_T

    def __init_subclass__(cls) -> None:
        """An endpoint that performs a service has that service's subject and rulesets."""
        for handler in list(vars(cls).values()):
            if scope := getattr(handler, "scope", None):
                cls.subject_type, cls.rulesets = scope

    @property
    def actor(self) -> Member:
        assert isinstance(self.request.user, Member)
        return self.request.user

    def subject(self, permit: Permit) -> Any:
        require_ruleset(self.rulesets, self.actor)
        pk = self.kwargs.get("pk", self.actor.campaign_id)
        own = self.subject_type is Campaign and pk == self.actor.campaign_id
        subject = self.actor.campaign if own else subject_of(self.subject_type, pk)
        require(permit, self.actor, subject)
        return subject

    def query(self, query_type: type[Any]) -> Any:
        """The query string as a dataclass, less the paging parameters."""
        given = self.request.query_params.dict()
        return read_action(query_type, {k: given[k] for k in given.keys() - {"cursor", "limit"}})


class FileEndpoint(Endpoint):
    """Its address decides the kind of file, so no `Accept` header is refused."""

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        return super().perform_content_negotiation(request, force=True)


def reads(
    reply: Shape, permit: Permit = any_member, *, query: Shape | None = None
) -> Callable[[Method], Handler]:
    """A GET for one object."""

    def decorate(method: Method) -> Handler:
        @extend_schema(
            responses=serializer_of(reply),
            parameters=[serializer_of(query)] if query else [],
            description=method.__doc__ or "",
        )
        def get(self: Endpoint, request: Request, **kwargs: Any) -> Response:
            return Response(write_reply(reply, method(self, self.subject(permit)), self.actor))

        return get

    return decorate


class Cursor(CursorPagination):
    page_size_query_param = "limit"
    max_page_size = 500

    def decode_cursor(self, request: Request) -> Any:
        try:
            if (cursor := super().decode_cursor(request)) and cursor.position is not None:
                int(cursor.position)  # every list is in the order of a whole number
        except (NotFound, ValueError) as error:
            raise Invalid(_("Follow the `next` of an earlier reply."), "cursor") from error
        return cursor


@cache
def _page_of(shape: Shape) -> Any:
    row = serializer_of(shape)
    fields = {"results": row(many=True), "next": serializers.URLField(allow_null=True)}
    return inline_serializer(row.__name__.removesuffix("Serializer") + "Page", fields)


def lists(
    reply: Shape,
    permit: Permit = any_member,
    *,
    order: str = "id",
    size: int = 100,
    query: Shape | None = None,
) -> Callable[[Method], Handler]:
    """A GET for a queryset, a page at a time."""

    def decorate(method: Method) -> Handler:
        paging = [OpenApiParameter("cursor", str), OpenApiParameter("limit", int)]

        @extend_schema(
            responses=_page_of(reply),
            parameters=[*paging, serializer_of(query)] if query else paging,
            description=method.__doc__ or "",
        )
        def get(self: Endpoint, request: Request, **kwargs: Any) -> Response:
            cursor = Cursor()
            cursor.ordering, cursor.page_size = order, size
            rows = cursor.paginate_queryset(method(self, self.subject(permit)), request)
            results = write_reply(reply, rows, self.actor, many=True)
            return Response({"results": results, "next": cursor.get_next_link()})

        return get

    return decorate


def writes(
    permit: Permit,
    *,
    body: Any,
    reply: Shape | None,
    status: int = 200,
    credentials: Collection[str] = (),
    stateless: bool = False,
    prepare: Callable[[Any], AbstractContextManager[object]] = nullcontext,
) -> Callable[[Method], Handler]:
    """A write, run once per idempotency key and under the campaign's lock.

    `prepare` gets the endpoint, for any long work that can be done before the lock is taken.
    """

    def decorate(method: Method) -> Handler:
        @extend_schema(
            request=serializer_of(body) if isinstance(body, type) else body,
            responses={status: reply and serializer_of(reply)},
            description=method.__doc__ or "",
        )
        def write(self: Endpoint, request: Request, **kwargs: Any) -> Response:
            key = request.headers.get("Idempotency-Key", "")
            seen, subject = self.actor.campaign.revision, None
            try:
                subject = self.subject(permit)
            except Http404:  # unless this is a retry, and its first attempt removed the subject
                if not find_receipt(Q(member=self.actor), key):
                    raise
            token = cast(Token, request.auth)
            if token.read_only and not stateless:
                raise PermissionDenied(_("This token may only read."))

            def act() -> Any:
                still_true = subject is not None and undisturbed(self.actor.campaign, seen)
                result = method(self, subject if still_true else self.subject(permit))
                return reply and write_reply(reply, result, self.actor)

            if stateless and not key:
                return Response(act(), status)
            content = [request.method, request.path, request.data]
            with prepare(self):
                return Response(once(self.actor, token, key, content, act, credentials), status)

        return write

    return decorate


def performs(
    service: Service[Any, Any, Any],
    reply: Shape | None,
    *,
    status: int = 200,
    credentials: Collection[str] = (),
) -> Handler:
    """A write that reads the service's action from the body."""

    def perform(self: Endpoint, subject: Any) -> Any:
        current = service.current(subject) if service.current else {}
        action = read_action(service.action_type, current | dict(self.request.data))
        return service.perform(self.actor, subject, action)

    perform.__doc__ = service.run.__doc__
    body: Any = service.action_type
    if service.current:
        body = serializer_of(body)(partial=True)
    declare = writes(service.permit, body=body, reply=reply, status=status, credentials=credentials)
    return _scoped(declare(perform), service.subject_type, service.rulesets)


def calculates(calculate: Callable[[Any], Any]) -> Handler:
    """A POST that passes one dataclass to a function and answers with another, in any campaign."""
    question, answer = get_type_hints(calculate).values()

    def post(self: Endpoint, campaign: Campaign) -> Any:
        return calculate(read_action(question, self.request.data))

    post.__doc__ = calculate.__doc__
    declare = writes(any_member, body=question, reply=answer, stateless=True)
    return _scoped(declare(post), Campaign, SHARED)


def _scoped(handler: Any, subject_type: type[models.Model], rulesets: Rulesets) -> Handler:
    handler.scope = subject_type, rulesets
    return cast(Handler, handler)
