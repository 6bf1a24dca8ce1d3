from importlib import import_module
from pathlib import Path

import pytest
from django.apps import apps
from django.urls import reverse

from campaign.actions import Confirm
from campaign.rules.sheets import CHARACTERISTICS
from campaign.services.campaigns import FoundCampaign, add_skills_and_cults, create_campaign
from campaign.services.species import add_species
from harness.forms import form_values
from ledger import migrations
from ledger.arms.defaults import add_weapons
from ledger.creation.approval import reopen_draft, submit_draft
from ledger.creation.decisions import Decisions
from ledger.creation.drafting import Begin, begin_draft, decide
from ledger.creation.outline import DraftStep
from tests.clients import Browser, soup

SCORES = {f"characteristics.{name}": "12" for name in CHARACTERISTICS}


def test_the_homes_offer_a_character_a_leader_and_the_drafts_that_wait(gm, campaign, player):
    home = campaign.get_absolute_url()
    assert soup(Browser(player).get(home)).select_one("#next-step #quick")
    assert "Roll up a leader" in Browser(gm).get(home).text

    draft = submit_draft(player, begin_draft(player, campaign, Begin(quick=True)), Confirm())
    for member in (gm, player):
        onward = soup(Browser(member).get(home)).select_one("#next-step .primary")
        assert onward["href"] == draft.get_absolute_url()


@pytest.mark.parametrize("step", DraftStep)
def test_a_steps_buttons_are_all_accepted(campaign, player, step):
    draft, browser = begin_draft(player, campaign, Begin(quick=True)), Browser(player, "ja")
    decide(player, draft, Decisions(method="combined"))
    address = f"{reverse('decide', args=[draft.pk])}?step={step}"
    for question in soup(browser.get(address)).select(".questions > *"):
        last = f"#{question['id']} button[name=change]:not([disabled])"
        for button in soup(browser.get(address)).select(last)[-1:]:
            assert browser.post(address, {"change": button["value"]}).status_code == 302


@pytest.mark.parametrize("change", ["", "[]", "{", '{"x": 1}', "[" * 5000])
def test_a_malformed_change_is_a_400(campaign, player, change):
    draft = begin_draft(player, campaign, Begin())
    reply = Browser(player).post(reverse("decide", args=[draft.pk]), {"change": change})
    assert reply.status_code == 400


def test_the_gm_cannot_approve_what_changed_after_they_saw_it(gm, campaign, player):
    draft = submit_draft(player, begin_draft(player, campaign, Begin(quick=True)), Confirm())
    browser, address = Browser(gm), reverse("approve-draft", args=[draft.pk])
    seen = browser.form(address)
    decide(player, reopen_draft(player, draft, Confirm()), Decisions(name="Switched"))
    submit_draft(player, draft, Confirm())
    assert browser.post(address, seen).status_code == 409
    assert browser.submit(address).status_code == 302


@pytest.mark.parametrize("route", ["copy-sheet", "new-character"])
def test_a_paper_sheet_shows_every_error_at_once(gm, campaign, party, route):
    wrong = SCORES | {
        "name": "ロイ",
        "skills.swim": "x",
        "money": "1,20",
        "characteristics.APP": "",
    }
    page = soup(Browser(gm).submit(reverse(route, args=[campaign.pk]), wrong))
    marked = {box["name"] for box in page.select("[aria-invalid]")}
    assert marked == {"name", "skills.swim", "money", "characteristics.APP"}
    assert page.select_one("label[for='id_skills.swim']").text == "Swim (15)"


def test_a_player_copies_numbers_as_the_paper_has_them(campaign, player):
    browser = Browser(player)
    typed = SCORES | {"name": "Old hand", "money": "1,200", "skills.swim": "５５％"}
    browser.submit(reverse("copy-sheet", args=[campaign.pk]), typed)
    draft = campaign.characterdraft_set.get()
    assert (draft.paper.money, draft.paper.skills) == (1200, {"swim": 55})
    assert "55%" in browser.get(draft.get_absolute_url()).text

    assert browser.submit(reverse("correct-copy", args=[draft.pk])).status_code == 302
    assert campaign.characterdraft_set.get().content == draft.content


@pytest.mark.parametrize(
    ("model", "column", "key"), [("occupation", "skills", "swim"), ("culture", "weapons", "pike")]
)
def test_the_gm_types_in_the_books_figures(gm, campaign, model, column, key):
    rows, browser = getattr(campaign, f"{model}_set"), Browser(gm)
    before = rows.first()
    address = reverse(f"edit-{model}", args=[before.pk])
    assert browser.submit(address).status_code == 302
    assert rows.first().starting_value
    assert browser.submit(address, {f"{column}.{key}": "5"}).status_code == 302
    assert getattr(rows.first(), column) == getattr(before, column) | {key: 5}
    assert not rows.first().starting_value

    copy = f"{reverse(f'new-{model}', args=[campaign.pk])}?copy={before.pk}"
    assert browser.submit(copy, {"name": "Copy"}).status_code == 302
    assert getattr(rows.last(), column) == getattr(rows.first(), column)


def test_a_stored_campaigns_occupations_teach_its_own_weapon_skills(db):
    (path,) = Path(migrations.__file__).parent.glob("*_add_creation_tables.py")
    campaign = create_campaign(FoundCampaign(name="Stored")).campaign
    add_skills_and_cults(campaign)
    own = campaign.skill_set.create(name="ダガー攻撃", category="attack")
    add_species(apps, campaign)
    add_weapons(apps, campaign)

    import_module(f"{migrations.__name__}.{path.stem}").add_tables(apps, campaign)
    assert campaign.occupation_set.get(key="warrior").skills[own.key] == 1
    assert campaign.creationrules_set.get().species.count() == 2


@pytest.mark.parametrize(
    ("who", "button", "status"),
    [
        ("player", "submit-draft", "submitted"),
        ("player", "roll-another", "discarded"),
        ("gm", "keep-ready", "ready_made"),
        ("gm", "approve-draft", "approved"),
    ],
)
def test_a_drafts_buttons_work_as_its_page_sends_them(request, campaign, who, button, status):
    member = request.getfixturevalue(who)
    draft, browser = begin_draft(member, campaign, Begin(quick=True)), Browser(member)
    form = soup(browser.get(draft.get_absolute_url())).select_one(f"form:has(#{button})")
    assert browser.post(form["action"], form_values(form)).status_code == 302
    draft.refresh_from_db()
    assert draft.status == status
