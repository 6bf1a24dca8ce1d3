from django.utils.translation import gettext as _
from rest_framework.authentication import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed

from campaign.models import Member, Token
from campaign.models.access import digest_of


class BearerAuthentication(TokenAuthentication):
    """A token stands for one member, so a REST request's `user` is that member."""

    keyword = "Bearer"

    def authenticate_credentials(self, key: str) -> tuple[Member, Token]:
        for token in Token.objects.filter(digest=digest_of(key)).select_related("member__campaign"):
            token.member.token_id = token.pk
            return token.member, token
        raise AuthenticationFailed(_("This token is unknown or has been revoked."))
