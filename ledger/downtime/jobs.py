"""§24-1: the five skills that a character earns by, and whether they keep their job."""

from dataclasses import dataclass

from django.db.models import prefetch_related_objects
from django.utils.translation import gettext_lazy as _

from campaign.actions import ask
from campaign.errors import Invalid
from campaign.models import Character, Member
from campaign.permissions import owner_or_gm
from campaign.rules.sheets import SocialClass
from campaign.services.catalogues import Index
from campaign.writes import service
from ledger.downtime.models import Job, Stay
from ledger.downtime.week import Week
from ledger.rules.week import ATTENDANCE_WEEKS, JOB_SKILLS, keeps_job, wage
from ledger.sheets.sheet import Sheet


@dataclass(frozen=True)
class ProposeJob:
    name: str = ask(_("What is the work?"), max_length=100)
    steady: bool = ask(
        _("A steady job"),
        True,
        help_text=_("It must be worked two weeks in three. Otherwise it is part-time work only."),
    )
    skills: list[str] = ask(_("The five skills that it uses"))


@service(owner_or_gm)
def propose_job(actor: Member, character: Character, action: ProposeJob) -> Job:
    """Asks the GM to approve five skills. The GM's own proposal is approved at once."""
    index = Index(actor.campaign.skill_set.all())
    skills = {index.find(name, "skills") for name in action.skills}
    if not len(skills) == len(action.skills) == JOB_SKILLS:
        raise Invalid(_("Choose exactly five different skills."), "skills")
    character.job_set.filter(status=Job.Status.ASKED).update(status=Job.Status.REPLACED)
    job = Job.objects.create(
        campaign=actor.campaign,
        character=character,
        name=action.name,
        steady=action.steady,
        since=actor.campaign.week,
    )
    job.skills.set(skills)
    if actor.is_gm:
        approve_job(job, actor.campaign.week)
    return job


def approve_job(job: Job, week: int) -> None:
    job.character.job_set.filter(status=Job.Status.APPROVED).update(status=Job.Status.REPLACED)
    job.status, job.since = Job.Status.APPROVED, week
    job.save()


def current_jobs(week: Week) -> list[Job]:
    """Each approved one, and then each that waits for the GM."""
    current = week.campaign.job_set.filter(status__in=[Job.Status.APPROVED, Job.Status.ASKED])
    jobs = list(current.select_related("character").order_by("status", "id"))
    prefetch_related_objects(jobs, "skills")
    return jobs


def jobs_of(week: Week, character: Character) -> list[Job]:
    return [job for job in week.shared(current_jobs) if job.character_id == character.pk]


def wage_for(job: Job, sheet: Sheet, *, part_time: bool) -> int:
    percents = [sheet.skills[skill.key].total for skill in job.skills.all()]
    noble = SocialClass.NOBLE in sheet.character.social_classes
    return wage(percents, noble=noble, part_time=part_time)


def job_at_risk(week: Week, character: Character, *, working: bool) -> Job | None:
    """Ruling 114. A frozen week is not a missed one."""
    for job in jobs_of(week, character):
        if job.steady and job.status == Job.Status.APPROVED:
            worked = [
                stay.worked
                for stay in week.shared(_recent_stays)
                if stay.character_id == character.pk and stay.closing.week >= job.since
            ]
            return None if keeps_job([*worked, working]) else job
    return None


def _recent_stays(week: Week) -> list[Stay]:
    stays = Stay.objects.filter(
        closing__campaign=week.campaign, closing__week__gt=week.number - ATTENDANCE_WEEKS
    )
    return list(stays.exclude(presence=Stay.Presence.FROZEN).select_related("closing"))
