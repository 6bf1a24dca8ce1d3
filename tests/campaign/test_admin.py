import re

import pytest
from django.urls import reverse

from campaign.interfaces.admin import catalogues
from ledger.downtime.jobs import ProposeJob, propose_job
from ledger.downtime.models import Job, Teacher
from tests.clients import Browser, soup
from tests.factories import CampaignFactory, CharacterFactory
from tests.routes.test_every_route import OWN_MODELS, built_worlds, world  # noqa: F401

JOBS = "/admin/ledger/job/"
# Words that Japanese players write in Latin letters too, and the strings of a JSON example.
LOANWORDS = re.compile(r'Control|Command|Mac|Sealed|Wiki|[A-Z]{2,}|"\w+"')


def ask_for_job(campaign):
    character = CharacterFactory(campaign=campaign)
    job = ProposeJob(name="Ferry", skills=["swim", "climb", "jump", "listen", "scan"])
    return propose_job(character.player, character, job)


def run(gm, address, action, rows):
    chosen = {"action": action, "_selected_action": [row.pk for row in rows]}
    return soup(Browser(gm).post(address, chosen, follow=True)).select_one(".messagelist").text


def statuses():
    return list(Job.objects.order_by("id").values_list("status", flat=True))


def test_a_batch_answers_the_gms_own_requests_and_nobody_elses(gm, campaign):
    jobs = [ask_for_job(campaign), ask_for_job(campaign), ask_for_job(CampaignFactory())]
    assert "Done for 2 rows." in run(gm, JOBS, "approve", jobs)
    assert statuses() == ["approved", "approved", "asked"]


def test_a_batch_with_one_refusal_names_it_and_changes_nothing(gm, campaign):
    jobs = [ask_for_job(campaign), ask_for_job(campaign)]
    run(gm, JOBS, "decline", jobs[1:])
    assert "Ferry: This is not waiting for an answer." in run(gm, JOBS, "approve", jobs)
    assert statuses() == ["asked", "declined"]


def test_a_batch_edits_a_catalogue(gm, campaign):
    spells = campaign.spell_set.filter(on_sale=True)
    run(gm, "/admin/ledger/spell/", "withhold", spells)
    assert not spells.all()


def test_a_catalogue_takes_full_width_digits(gm, campaign):
    rope = campaign.item_set.get(key="rope")
    address = reverse("admin:ledger_item_change", args=[rope.pk])
    Browser(gm).submit(address, {"price": "１２０", "enc": "１．５"})
    rope.refresh_from_db()
    assert (rope.price, rope.enc) == (120, 1.5)


def test_the_index_is_grouped_in_the_games_words(gm):
    index = soup(Browser(gm).get("/admin/"))
    shelves = {table.caption.text.strip(): table.text for table in index.select("#content table")}
    assert next(iter(shelves)) == "Campaign and party"
    assert "Jobs" in shelves["The week in town"]
    assert "Spells" in shelves["Prices and catalogues"]


def test_entries_are_searched_as_the_history_is(gm, party):
    page = soup(Browser(gm).get("/admin/ledger/entry/", {"q": "opening"}))
    assert len(page.select("#result_list tbody tr")) == len(party)


@pytest.mark.parametrize(("world", "model"), OWN_MODELS, indirect=["world"])
def test_a_model_is_searchable_and_labelled_in_japanese(world, model):  # noqa: F811
    prefix = f"admin:{model._meta.app_label}_{model._meta.model_name}"
    listing = reverse(f"{prefix}_changelist")
    row = world.subjects[model]
    pages = [listing, f"{listing}?q=x", reverse(f"{prefix}_change", args=[row.pk])]
    for address in pages:
        response = world.browsers["gm"].get(address, HTTP_ACCEPT_LANGUAGE="ja")
        assert response.status_code == 200
        page = soup(response)
        assert not page.select("input[type=number]")
        labels = page.select("h1, thead th, .form-row label, summary, [name=action] option, .help")
        words = LOANWORDS.sub("", " ".join(re.sub("[^ -~]", " ", one.text) for one in labels))
        assert not re.findall("[A-Za-z]{3,}", words), address


@pytest.mark.parametrize("world", ["town"], indirect=True)
def test_the_towns_own_tables_have_no_field_that_refuses_full_width_digits(world):  # noqa: F811
    page = soup(world.browsers["gm"].get(reverse("town-articles-new", args=[world.campaign.pk])))
    assert page.select("[name=weight].number")
    assert not page.select("input[type=number]")


def test_a_gm_who_is_demoted_while_waiting_for_the_lock_deletes_nothing(gm, campaign, monkeypatch):
    teacher, writing = Teacher.objects.create(campaign=campaign, name="Sage"), catalogues.writing

    def demote_first(campaign):
        campaign.member_set.update(role="player")
        return writing(campaign)

    monkeypatch.setattr(catalogues, "writing", demote_first)
    refusal = Browser(gm).post(f"/admin/ledger/teacher/{teacher.pk}/delete/", {"post": "yes"})
    assert refusal.status_code == 403
    assert Teacher.objects.filter(pk=teacher.pk).exists()
