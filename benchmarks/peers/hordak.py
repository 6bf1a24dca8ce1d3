"""django-hordak, in a process of its own, which imports it only after `set_up`."""

import sys
from functools import cache
from typing import Any

import django
import environ
from django.apps import apps
from django.conf import settings
from django.core.management import call_command
from django.db import connection, transaction

from benchmarks.sampling import timed

REQUIREMENT = "django-hordak==2.0.0"
CURRENCY = "EUR"


def install_command(folder: str) -> list[str]:
    same_django = f"django=={django.__version__}"
    return [sys.executable, "-m", "pip", "install", "--target", folder, REQUIREMENT, same_django]


def set_up(folder: str, database_url: str) -> None:
    sys.path.append(folder)  # last, so that Django and psycopg are the very ones that we use
    settings.configure(
        INSTALLED_APPS=[
            *("django.contrib.auth", "django.contrib.contenttypes"),
            *("djmoney", "mptt", "hordak"),
        ],
        DATABASES={"default": environ.Env.db_url_config(database_url)},
    )
    django.setup()
    call_command("migrate", verbosity=0)


@cache
def _accounts() -> list[Any]:
    accounts = apps.get_model("hordak.Account").objects
    return [accounts.create(name=name, type="AS", currencies=[CURRENCY]) for name in "ab"]


def time_postings(count: int) -> float:
    from djmoney.money import Money

    (payer, payee), coin = _accounts(), Money(1, CURRENCY)
    return timed(lambda: payer.transfer_to(payee, coin), count)  # which is atomic


def time_commits(count: int, entries: int) -> float:
    return timed(transaction.atomic(lambda: time_postings(entries)), count)


def fill_to(transfers: int) -> None:
    """In bulk, with the triggers that check each row turned off meanwhile."""
    (payer, payee), model = _accounts(), apps.get_model("hordak.Transaction")
    made = model.objects.bulk_create(model() for _ in range(transfers - model.objects.count()))
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET LOCAL session_replication_role = replica")
        for account, side in ((payer, "credit"), (payee, "debit")):
            cursor.execute(
                f"INSERT INTO hordak_leg (uuid, transaction_id, account_id, {side}, currency,"
                " description) SELECT gen_random_uuid(), id, %s, 1, %s, ''"
                " FROM hordak_transaction WHERE id >= %s",
                [account.pk, CURRENCY, made[0].pk],
            )
    assert payee.get_balance()[CURRENCY].amount == transfers


def time_balance(count: int) -> float:
    return timed(_accounts()[1].get_balance, count)
