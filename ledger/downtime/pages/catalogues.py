"""The town's teachers, and its living costs and fees."""

from django.utils.translation import gettext_lazy as _

from campaign.interfaces.record_pages import EditOnlyRow, EditRow, ListRows, RowForm
from campaign.permissions import gm_only
from ledger.downtime.models import Tariff, Teacher


class Teachers(ListRows):
    model, columns = Teacher, ["cap", "employer", "retainer", "dismissed", "weapons", "skills"]
    title = _("Teachers")
    new_route, edit_route = "new-teacher", "edit-teacher"
    permit = staticmethod(gm_only)


class TeacherForm(RowForm):
    class Meta(RowForm.Meta):
        model = Teacher
        fields = [
            "name",
            "english_name",
            "cap",
            "employer",
            "retainer",
            "points_due",
            "dismissed",
            "weapons",
            "skills",
        ]


class NewTeacher(EditRow):
    form_class, back_route = TeacherForm, "teachers"
    title = _("New teacher")


class EditTeacher(NewTeacher):
    subject_type = Teacher
    title = _("Edit the teacher")


class TariffForm(RowForm):
    class Meta(RowForm.Meta):
        model = Tariff
        fields = [
            one.name for one in Tariff._meta.fields if not one.is_relation and not one.primary_key
        ]


class EditTariff(EditOnlyRow):
    form_class, back_route = TariffForm, "week"
    title = _("Living costs and fees")
    section = "week"
