from campaign.interfaces.admin import ScopedAdmin
from yobigoe.reports.pages import EditReport, PostReport

ScopedAdmin.add_actions({"edit-report": EditReport, "post-report": PostReport})
