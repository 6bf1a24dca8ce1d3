from campaign.interfaces.admin import ScopedAdmin
from yobigoe.merges.pages import RemoveCult, RemoveMember, RemoveSkill

for page in (RemoveSkill, RemoveCult, RemoveMember):
    ScopedAdmin.add_actions({"remove": page})
