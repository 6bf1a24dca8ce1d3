"""The ledger beside django-hordak, on one PostgreSQL server."""

from collections.abc import Iterator
from concurrent.futures import wait
from functools import cache
from uuid import uuid4

from django.db.models import F

from benchmarks.bench import Bench
from benchmarks.campaigns import gm_of
from benchmarks.databases import Database
from benchmarks.peers import hordak
from benchmarks.peers.installing import installed
from benchmarks.processes import process
from benchmarks.rows import Row, Target, ms
from benchmarks.sampling import Sampler, timed, warm_medians
from campaign.models import Character, Member, Token
from campaign.receipts import once
from campaign.services.members import NewToken, create_token
from campaign.writes import writing
from ledger.books.balances import character_balances
from ledger.books.corrections import ADJUSTMENT
from ledger.books.models import Entry, Transfer
from ledger.books.posting import Holder, Move, gain, post
from ledger.books.units import MONEY

TRANSFERS = 100_000
EARLY, BATCH, ROUNDS = 2000, 100, 30


def measure(bench: Bench, database: Database) -> Iterator[Row]:
    url = database.create(bench.scratch)
    folder = installed(hordak.REQUIREMENT, hordak.install_command)
    early, batch, rounds, transfers = map(bench.many, (EARLY, BATCH, ROUNDS, TRANSFERS))
    with bench.young(database) as site, process(hordak.set_up, str(folder), url) as peer:

        def race(our_side: Sampler, their_side: Sampler) -> list[float]:
            for each in (site.database_url, url):
                database.tidy(each)
            return warm_medians([our_side, their_side], rounds)

        # Or PostgreSQL would keep the plans that it made while the tables were empty.
        wait([site.begin(time_postings, early), peer.submit(hordak.time_postings, early)])
        ours, theirs = race(
            lambda: site.inside(time_postings, batch),
            lambda: peer.submit(hordak.time_postings, batch).result(),
        )
        name = "Postings a second, over django-hordak's"
        note = f"{1 / ours:,.0f} and {1 / theirs:,.0f}"
        yield Row(name, theirs / ours, "×", Target("at least", 2), note)

        for filling in [site.begin(fill_to, transfers), peer.submit(hordak.fill_to, transfers)]:
            filling.result()
        ours, theirs = race(
            lambda: site.inside(time_balance, batch),
            lambda: peer.submit(hordak.time_balance, 3).result(),
        )
        name = f"Balance read at {transfers:,} transfers, times as quick as django-hordak's"
        yield Row(name, theirs / ours, "×", Target("at least", 50), f"{ms(ours)} and {ms(theirs)}")


@cache
def _seats() -> tuple[Member, Token, Character, Character]:
    gm = gm_of()
    payer, payee = gm.campaign.character_set.all()[:2]
    post(gm, ADJUSTMENT, [gain(payer, MONEY, TRANSFERS)])
    return gm, create_token(gm, gm.campaign, NewToken(name="bench")), payer, payee


def time_postings(count: int) -> float:
    """As an endpoint posts: under the lock, with the token checked again and the key kept."""
    gm, token, payer, payee = _seats()
    coin = Move(Holder(payer.pk), Holder(payee.pk), MONEY, 1)

    def write() -> dict[str, int]:
        return {"entry": post(gm, ADJUSTMENT, [coin]).pk}

    return timed(lambda: once(gm, token, uuid4().hex, coin, write), count)


def fill_to(transfers: int) -> None:
    """In bulk, until the payee has received that many."""
    gm, _token, payer, payee = _seats()
    purses = gm.campaign.account_set.filter(unit=MONEY, in_marsh=False)
    source, target = purses.get(character=payer), purses.get(character=payee)
    count = transfers - target.received.count()
    with writing(gm.campaign):
        entries = Entry.objects.bulk_create(
            Entry(campaign=gm.campaign, week=gm.campaign.week, actor=gm, cause=ADJUSTMENT.code)
            for _ in range(count)
        )
        Transfer.objects.bulk_create(
            Transfer(entry=entry, source=source, target=target, unit=MONEY, amount=1)
            for entry in entries
        )
        for purse, change in ((source, -count), (target, count)):
            purses.filter(pk=purse.pk).update(balance=F("balance") + change)


def time_balance(count: int) -> float:
    payee = _seats()[-1]
    return timed(lambda: character_balances([payee])[Holder(payee.pk)][MONEY], count)
