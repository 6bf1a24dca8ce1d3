"""The lists of skills and of cults, and the GM's forms for them."""

from django.utils.translation import gettext_lazy as _

from campaign.interfaces.record_pages import EditRow, ListRows, RowForm
from campaign.models import Cult, Skill


class Skills(ListRows):
    model, columns = Skill, ["base"]
    title = _("Skills")
    new_route, edit_route = "new-skill", "edit-skill"
    grouped_by, remove_route = "category", "remove-skill"


class SkillForm(RowForm):
    class Meta(RowForm.Meta):
        model = Skill
        fields = ["name", "english_name", "category", "base", "has_check", "aliases"]


class NewSkill(EditRow):
    form_class, back_route = SkillForm, "skills"
    title = _("New skill")


class EditSkill(NewSkill):
    subject_type = Skill
    title = _("Edit the skill")


class Cults(ListRows):
    model, columns = Cult, ["has_shrine", "holy_week", "teaching_cap", "skills", "friends"]
    title = _("Cults")
    new_route, edit_route = "new-cult", "edit-cult"
    remove_route = "remove-cult"


class CultForm(RowForm):
    class Meta(RowForm.Meta):
        model = Cult
        fields = [
            "name",
            "english_name",
            "has_shrine",
            "holy_week",
            "teaching_cap",
            "friends",
            "skills",
        ]


class NewCult(EditRow):
    form_class, back_route = CultForm, "cults"
    title = _("New cult")


class EditCult(NewCult):
    subject_type = Cult
    title = _("Edit the cult")
