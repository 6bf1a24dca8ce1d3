from campaign.interfaces.endpoints import Endpoint, performs
from yobigoe.merges import services


class RemoveSkill(Endpoint):
    post = performs(services.remove_skill, None, status=204)


class RemoveCult(Endpoint):
    post = performs(services.remove_cult, None, status=204)


class RemoveMember(Endpoint):
    post = performs(services.remove_member, None, status=204)
