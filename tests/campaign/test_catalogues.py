from tests.clients import Api, Browser
from tests.factories import CampaignFactory, CharacterFactory, gm_of

ADMIN = "/admin/campaign"


def test_an_alias_that_the_gm_adds_is_understood_at_once(gm, campaign):
    api, swim = Api(gm), campaign.skill_set.get(key="swim")
    assert api.patch(f"skills/{swim.pk}/", {"aliases": "およぎ"}).status_code == 200
    character = CharacterFactory(campaign=campaign, skills={"およぎ": 70})
    assert api.get(f"characters/{character.pk}/").json()["skills"]["泳ぎ"] == 70


def test_a_name_cannot_mean_two_skills_through_rest_or_the_admin(gm, campaign):
    skill = {"name": "水泳", "category": "agility"}
    reply = Api(gm).post(f"campaigns/{campaign.pk}/skills/", skill)
    assert (reply.status_code, list(reply.json()["errors"])) == (400, ["name"])
    page = Browser(gm).submit(f"{ADMIN}/skill/add/", skill)
    assert list(page.context["adminform"].form.errors) == ["name"]


def test_the_admin_adds_a_skill_to_the_gms_own_campaign_only(gm, campaign):
    browser, skill = Browser(gm), {"name": "飛行", "category": "agility"}
    elsewhere = CampaignFactory()
    browser.submit(f"{ADMIN}/skill/add/", skill | {"campaign": elsewhere.pk})
    browser.submit(f"{ADMIN}/skill/add/", skill)
    assert [one.skill_set.filter(name="飛行").count() for one in (campaign, elsewhere)] == [1, 0]


def test_a_row_cannot_point_into_another_campaign_even_the_gms_own(gm, campaign):
    browser, elsewhere = Browser(gm), CampaignFactory()
    gm_of(elsewhere).users.add(browser.user)
    foreign = {"name": "x", "skills": [elsewhere.skill_set.first().pk]}
    assert Api(gm).post(f"campaigns/{campaign.pk}/cults/", foreign).status_code == 400
    page = browser.submit(f"{ADMIN}/cult/add/", foreign | {"campaign": campaign.pk})
    assert list(page.context["adminform"].form.errors) == ["skills"]


def test_a_stale_admin_form_is_refused(gm, campaign):
    cult, browser = campaign.cult_set.first(), Browser(gm)
    address = f"{ADMIN}/cult/{cult.pk}/change/"
    opened = browser.form(address)
    swim = campaign.skill_set.get(key="swim")
    assert browser.post(address, opened | {"skills": [swim.pk]}).status_code == 302
    assert "Someone changed this" in browser.post(address, opened | {"teaching_cap": 1}).text
    assert Api(gm).get(f"cults/{cult.pk}/").json()["skills"] == [swim.pk]


def test_house_rules_change_one_at_a_time(gm, campaign):
    reply = Api(gm).patch(f"campaigns/{campaign.pk}/settings/", {"last_cycle": 13}).json()
    campaign.refresh_from_db()
    assert (reply["last_cycle"], campaign.house_rules.last_cycle) == (13, 13)
    assert campaign.house_rules.leader_takes_tears


def test_a_double_click_in_the_admin_adds_one_row(gm, campaign):
    browser, address = Browser(gm), "/admin/marsh/beast/add/"
    form = browser.form(address) | {"name": "沼の主"}
    assert [browser.post(address, form).status_code for _ in range(2)] == [302, 302]
    assert campaign.beast_set.filter(name="沼の主").count() == 1


def test_an_impossibly_large_id_among_the_admins_choices_is_a_form_error(gm):
    page = Browser(gm).submit(f"{ADMIN}/cult/add/", {"name": "x", "skills": ["9" * 30]})
    assert list(page.context["adminform"].form.errors) == ["skills"]


def test_two_creatures_of_a_rank_cannot_share_a_face(gm, campaign):
    toad = campaign.beast_set.get(key="toad")
    page = Browser(gm).submit(f"/admin/marsh/beast/{toad.pk}/change/", {"highest_face": 4})
    [error] = page.context["adminform"].form.errors["lowest_face"]
    assert error == "insect swarm is already met on 4 at this rank. Move it first."
