"""The ledger beside django-hordak, on one PostgreSQL server."""

from collections.abc import Callable, Iterator
from concurrent.futures import wait
from functools import cache, partial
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
from ledger.books.posting import Holder, Move, Posting, gain, post, post_all
from ledger.books.units import MONEY

TRANSFERS = 100_000
EARLY, BATCH, ROUNDS = 2000, 100, 30
ENTRIES, COMMITS = 50, 4  # closing a week posts about that many entries


def measure(bench: Bench, database: Database) -> Iterator[Row]:
    url = database.create(bench.scratch)
    folder = installed(hordak.REQUIREMENT, hordak.install_command)
    early, batch, rounds, transfers = map(bench.many, (EARLY, BATCH, ROUNDS, TRANSFERS))
    commits = bench.many(COMMITS)
    with bench.young(database) as site, process(hordak.set_up, str(folder), url) as peer:

        def race(our_side: Sampler, their_side: Sampler) -> list[float]:
            for each in (site.database_url, url):
                database.tidy(each)
            return warm_medians([our_side, their_side], rounds)

        def ask_peer(work: Callable[..., float], *arguments: int) -> float:
            return peer.submit(work, *arguments).result()

        # Or PostgreSQL would keep the plans that it made while the tables were empty.
        wait([site.begin(time_keyed_postings, early), peer.submit(hordak.time_postings, early)])
        single, many = (hordak.time_postings, batch), (hordak.time_commits, commits, ENTRIES)
        for name, target, (work, count), peers in (
            ("Postings a second", 2, (time_postings, batch), single),
            ("Postings with token and key a second", 1.5, (time_keyed_postings, batch), single),
            (f"Commits of {ENTRIES} entries a second", 10, (time_commits, commits), many),
        ):
            ours, theirs = race(partial(site.inside, work, count), partial(ask_peer, *peers))
            note = f"{1 / ours:,.0f} and {1 / theirs:,.0f}"
            name += ", over django-hordak's"
            yield Row(name, theirs / ours, "×", Target("at least", target), note)

        for filling in [site.begin(fill_to, transfers), peer.submit(hordak.fill_to, transfers)]:
            filling.result()
        ours, theirs = race(
            lambda: site.inside(time_balance, batch),
            lambda: ask_peer(hordak.time_balance, 3),
        )
        name = f"Balance read at {transfers:,} transfers, times as quick as django-hordak's"
        yield Row(name, theirs / ours, "×", Target("at least", 50), f"{ms(ours)} and {ms(theirs)}")


@cache
def _seats() -> tuple[Member, Token, Character, Character]:
    gm = gm_of()
    payer, payee = gm.campaign.character_set.all()[:2]
    post(gm, ADJUSTMENT, [gain(payer, MONEY, 10 * TRANSFERS)])
    return gm, create_token(gm, gm.campaign, NewToken(name="bench")), payer, payee


def _coin() -> Move:
    _gm, _token, payer, payee = _seats()
    return Move(Holder(payer.pk), Holder(payee.pk), MONEY, 1)


def time_postings(count: int) -> float:
    """One transfer, under the campaign's lock, committed."""
    gm, coin = _seats()[0], _coin()
    return timed(lambda: post(gm, ADJUSTMENT, [coin]), count)


def time_commits(count: int) -> float:
    gm, postings = _seats()[0], [Posting(ADJUSTMENT, [_coin()])] * ENTRIES
    return timed(lambda: post_all(gm, postings), count)


def time_keyed_postings(count: int) -> float:
    """As an endpoint posts: under the lock, sure that the token stands, and keeping the key."""
    (gm, token, _payer, _payee), coin = _seats(), _coin()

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
