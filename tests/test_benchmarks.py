"""The benchmarks still run. Nothing here judges a time, or installs a peer."""

import json
import subprocess
import sys

import pytest

from benchmarks.groups import engine, postings
from benchmarks.rows import FAILED, Row, Target, as_json, as_markdown, surviving
from benchmarks.sampling import in_turn
from harness.programs import ROOT
from ledger.books.models import Transfer
from yobigoe.audit import findings
from yobigoe.demo.campaign import play_sample_campaign

ROWS = [
    Row("absent", None, note="node is not installed"),
    Row("plain", 3, " s"),
    Row("small", 100, " kB", Target("at most", 150)),
    Row("slow", 1, "×", Target("at least", 2)),
]


def test_rows_come_worst_first_and_say_whether_they_meet_their_target():
    listed = [(r["name"], r["measured"], r["target"], r["met"]) for r in json.loads(as_json(ROWS))]
    assert listed == [
        ("slow", 1, 2, False),
        ("small", 100, 150, True),
        ("plain", 3, None, None),
        ("absent", None, None, None),
    ]


def test_the_short_table_has_the_headlines_and_every_miss():
    rows = [Row(f"read {n}", n, "×", Target("at most", 15), detail=True) for n in range(1, 31)]
    table = as_markdown([*rows, Row("headline", 1, "×", Target("at most", 2))], everything=False)
    assert (table.count("**no**"), table.count("| yes |")) == (15, 1)
    assert "15 more rows" in table


def test_a_failure_keeps_the_rows_before_it_and_becomes_one():
    rows = surviving("sums", (Row("sum", 1 / n) for n in (1, 0, 2)))
    assert list(rows) == [Row("sum", 1), Row("sums", None, note=FAILED)]


def test_the_two_sides_take_turns_to_go_first():
    clock = iter(range(6))
    assert in_turn([clock.__next__, clock.__next__], 3) == [[0, 3, 4], [1, 2, 5]]


@pytest.mark.django_db
def test_our_side_of_each_race_with_a_peer_does_its_work():
    play_sample_campaign(0, seed=1)
    for way in (engine.headless, engine.by_the_built_in_player, engine.recorded):
        engine.time_inputs(way, seed=1, games=1)  # which checks that each plays the same game
    postings.time_postings(2)
    postings.fill_to(10)
    postings.time_balance(1)
    assert Transfer.objects.filter(unit="money", amount=1).count() >= 9
    assert list(findings()) == []


@pytest.mark.slow
def test_a_quick_run_measures_reads_writes_and_crowds():
    options = ["--quick", "--json", "--seed=1", "--database=sqlite", "--routes=^(api:)?settle$|me$"]
    command = [sys.executable, "-m", "benchmarks", "reads", "writes", "crowds", *options]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr
    measured = {row["name"] for row in json.loads(result.stdout) if row["measured"]}
    assert measured >= {
        "GET `api:me` (a player, town, SQLite)",
        "GET `settle` (the GM, homecoming, SQLite)",
        "Close the week (the GM, admin, call-of-t, SQLite)",
        "Roll a check (a player, page, call-of-t, SQLite)",
    }
