"""A browser's cookie stays with one address. Its return code signs the same device in at the next.

The code is derived and not stored. It opens only the seats that the device holds, so whatever
signs the device out also ends it.
"""

import re
import textwrap
import unicodedata

from django.utils.crypto import constant_time_compare, salted_hmac

from campaign.models import User

SECRET_DIGITS = 16  # digits, since no keyboard or handwriting confuses them


def return_code_of(user: User) -> str | None:
    """None for an account, which has a password."""
    if user.has_usable_password():
        return None
    return "-".join([str(user.pk), *textwrap.wrap(_secret_of(user), 4)])


def returning_user(code: str) -> User | None:
    digits = re.sub("[^0-9]", "", unicodedata.normalize("NFKC", code))
    number, secret = int(digits[:-SECRET_DIGITS] or 0), digits[-SECRET_DIGITS:]
    user = User.objects.filter(pk=number, is_active=True, members__isnull=False).first()
    if user is None or user.has_usable_password():
        return None
    return user if constant_time_compare(secret, _secret_of(user)) else None


def _secret_of(user: User) -> str:
    # An unusable password is random, so the secret key alone gives nobody's code.
    digest = salted_hmac("return code", f"{user.pk}:{user.password}", algorithm="sha256").digest()
    return str(int.from_bytes(digest))[-SECRET_DIGITS:]
