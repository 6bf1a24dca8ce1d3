from campaign.interfaces.admin import ScopedAdmin
from yobigoe.sheet.pads import Mark

ScopedAdmin.add_actions({"mark": Mark})
