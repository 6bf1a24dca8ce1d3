from datetime import timedelta

from django.utils import timezone

from campaign.models import QueuedTask
from sessions.evenings.models import ProposedDate
from tests.clients import Api
from yobigoe.dispatcher import run_due_tasks
from yobigoe.notices.evenings import remind_of_evening


def test_discord_asks_announces_and_reminds_once_with_nothing_private(gm, party, discord):
    def posted():
        run_due_tasks()
        return [discord.posts.pop(0) for _ in list(discord.posts)]

    api, evening = Api(gm), f"campaigns/{gm.campaign_id}/evening/"
    api.patch(f"{evening}preparation/", {"title": "Bells", "dream": "SECRET", "notes": "SECRET"})
    soon = timezone.now() + timedelta(days=3)
    api.patch(evening, {"dates": [soon.isoformat(), (soon + timedelta(days=1)).isoformat()]})
    [asking] = posted()
    dropped, date = ProposedDate.objects.all()
    assert all(words in asking for words in ("When shall we play?", "Bells", str(date)[:10]))

    Api(party[1].player).post(f"dates/{date.pk}/answer/", {"availability": "yes"})
    api.post(f"dates/{dropped.pk}/choose/")
    api.post(f"dates/{date.pk}/choose/")
    _first, settled = posted()
    assert f"○ {party[1].player}" in settled

    reminders = QueuedTask.objects.filter(task=remind_of_evening.name).order_by("due_at")
    assert reminders.last().due_at == date.starts_at - timedelta(days=1)
    reminders.update(due_at=timezone.now())
    [reminder] = posted()
    remind_of_evening(date.pk)
    assert ("A reminder" in reminder, posted()) == (True, [])
    assert "SECRET" not in asking + settled + reminder
