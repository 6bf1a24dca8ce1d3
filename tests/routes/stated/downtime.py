from ledger.downtime.activities.request import AskTheGm
from ledger.downtime.activities.study import Research
from ledger.downtime.jobs import ProposeJob, propose_job
from ledger.downtime.models import Teacher
from ledger.downtime.plans import plan_activity
from ledger.weeks.closing import CloseWeek, close_week
from tests.routes.stated import GM, MEMBER, OWNER, SIGNED_IN

ORDER = -1  # a week cannot close once another module has sent the party out

RULES = {
    "week": MEMBER,
    "requests": GM,
    "close-week": GM,
    "reopen-week": GM,
    "closed-week": MEMBER,
    "plan": OWNER,
    "plan-activity": OWNER,
    "repeat-week": OWNER,
    "standing-plan": OWNER,
    "propose-job": OWNER,
    "withdraw-activity": OWNER,
    "end-job": OWNER,
    "dismiss-teacher": OWNER,
    "api:activities": OWNER,
    "api:activity-offers": OWNER,
    "api:plan": OWNER,
    "api:repeat-week": OWNER,
    "api:standing-plan": OWNER,
    "api:jobs": {"GET": MEMBER, "POST": OWNER},
    "api:withdraw-activity": OWNER,
    "api:end-job": OWNER,
    "api:week": GM,
    "api:requests": GM,
    "api:close-week": GM,
    "api:reopen-week": GM,
    "api:closed-weeks": MEMBER,
    "api:closed-week": MEMBER,
    "api:tariff": {"GET": MEMBER, "PATCH": GM},
    "api:teachers": {"GET": MEMBER, "POST": GM},
    "api:teachers-detail": {"GET": MEMBER, "PATCH": GM, "DELETE": GM},
    "api:dismiss-teacher": OWNER,
    "api:living-cost": SIGNED_IN,
    "api:wage": SIGNED_IN,
    "api:training-fee": SIGNED_IN,
}


def populate(world):
    character, campaign = world.character, world.campaign
    player, leader = character.player, world.party[0]
    plan_activity(player, character, Research(skill="swim"))
    plan_activity(leader.player, leader, AskTheGm(text=world.SECRET))
    closing = close_week(world.gm, campaign, CloseWeek(week=campaign.week))
    skills = ["climb", "scan", "listen", "search", "dodge"]
    world.add(
        closing,
        plan_activity(player, character, AskTheGm(text=world.MARKUP)),
        propose_job(player, character, ProposeJob(name=world.MARKUP, skills=skills)),
        Teacher.objects.create(campaign=campaign, name=world.MARKUP, employer=character),
        campaign.tariff_set.get(),
    )
    world.arguments["code"] = "hire_teacher"
