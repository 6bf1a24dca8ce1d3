import pytest
from django.utils import timezone

from campaign.models import Character, QueuedTask
from tests.clients import Api, Browser
from yobigoe.demo.campaign import play_week
from yobigoe.dispatcher import run_due_tasks
from yobigoe.files.exporting.documents import Bullets, Document, Paragraph
from yobigoe.notices.discord import MOST_FAILURES, announce
from yobigoe.notices.models import Post, Webhook


def say(campaign, title, *blocks):
    announce(campaign, lambda reader: Document(title, blocks))
    run_due_tasks()


def skip_the_wait():
    QueuedTask.objects.update(due_at=timezone.now())
    run_due_tasks()


@pytest.mark.parametrize(
    "address",
    [
        "http://discord.com/api/webhooks/1/x",
        "https://discord.com.example/api/webhooks/1/x",
        "https://discord.com@example.com/api/webhooks/1/x",
        "https://discord.com/api/webhooks/1/x/../../../users",
        "https://127.0.0.1/api/webhooks/1/x",
    ],
)
def test_only_discords_own_addresses_are_accepted(gm, campaign, address):
    reply = Api(gm).post(f"campaigns/{campaign.pk}/connect-discord/", {"address": address})
    assert (list(reply.json()["errors"]), Webhook.objects.count()) == (["address"], 0)


def test_a_played_week_posts_its_report_and_summary_with_no_secret(gm, party, discord):
    Character.objects.update(gm_notes="SECRET")
    play_week(gm, party)
    run_due_tasks()
    titles = [line for post in discord.posts for line in post.splitlines() if line[:2] == "# "]
    assert len(titles) == 2
    assert "Expedition" in titles[0]
    text = "".join(discord.posts)
    assert "ヴァルナ" in text
    assert "SECRET" not in text


def test_a_long_report_is_split_and_arrives_whole_and_in_order(campaign, discord):
    lines = [f"line {number} 𠮷" for number in range(600)]
    say(campaign, "Long", Bullets(lines), Paragraph("𠮷*" * 3000))
    assert len(discord.posts) > 5
    arrived = "\n".join(discord.posts).splitlines()
    assert arrived[1:601] == [f"- {line}" for line in lines]
    assert "".join(arrived[601:]) == "𠮷\\*" * 3000


def test_users_text_stays_text(campaign, discord):
    say(campaign, "@everyone <@1> ||x|| [a](https://b)")
    assert discord.posts == [r"# \@everyone \<\@1\> \|\|x\|\| \[a\](https\://b)"]


@pytest.mark.parametrize(
    "slow_down",
    [({}, b'{"retry_after": 42.5}'), ({"Retry-After": "42"}, b"<html>Error 1015</html>")],
)
def test_a_429_is_waited_out_and_later_posts_keep_their_place(campaign, discord, slow_down):
    discord.answers, discord.slow_down = [429], slow_down
    say(campaign, "first")
    say(campaign, "second")
    assert discord.posts == []
    assert 40 < (QueuedTask.objects.get().due_at - timezone.now()).total_seconds() <= 42.5
    skip_the_wait()
    assert discord.posts == ["# first", "# second"]


def test_a_post_that_keeps_failing_gives_way_and_the_log_has_no_token(campaign, discord, caplog):
    discord.answers = [502] * (MOST_FAILURES + 1)
    say(campaign, "first")
    say(campaign, "second")
    for _ in range(MOST_FAILURES):
        skip_the_wait()
    assert discord.posts == ["# second"]
    assert "502" in caplog.text
    assert "hook-secret" not in caplog.text


def test_after_a_404_the_webhook_is_left_alone_and_the_gm_is_told(gm, campaign, discord):
    discord.answers = [404]
    say(campaign, "first")
    say(campaign, "second")
    assert (discord.posts, Post.objects.count()) == ([], 0)
    page = Browser(gm).get(f"/campaigns/{campaign.pk}/notices/").text
    assert "no longer exists" in page
    assert "hook-secret" not in page


def test_no_number_of_429s_loses_a_post(campaign, discord):
    discord.answers = [429] * 12
    say(campaign, "first")
    for _ in range(12):
        skip_the_wait()
    assert discord.posts == ["# first"]


def test_a_post_whose_job_was_given_up_does_not_block_the_channel_for_ever(campaign, discord):
    announce(campaign, lambda reader: Document("first", []))
    QueuedTask.objects.all().delete()
    say(campaign, "second")
    assert discord.posts == ["# first", "# second"]


def test_a_post_that_discord_refuses_is_reported_to_the_gm(gm, campaign, discord):
    address = f"campaigns/{campaign.pk}/notices/"
    discord.answers = [400]
    say(campaign, "first")
    assert Api(gm).get(address).json()["last_refusal"] == 400
    assert "(400)" in Browser(gm).get(f"/{address}").text
    say(campaign, "second")
    assert Api(gm).get(address).json()["last_refusal"] is None
