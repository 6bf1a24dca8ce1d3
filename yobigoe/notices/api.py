from campaign.interfaces.endpoints import Endpoint, performs, reads
from campaign.interfaces.replies import Shown
from campaign.models import Campaign
from yobigoe.notices.services import (
    NoticeSettings,
    connect_discord,
    disconnect_discord,
    notice_settings,
    send_reminder,
    set_deadline,
)

NOTICES = Shown.each(NoticeSettings, lambda campaign, viewer: notice_settings(campaign))


class Notices(Endpoint):
    @reads(NOTICES)
    def get(self, campaign: Campaign) -> Campaign:
        return campaign


class ConnectDiscord(Endpoint):
    post = performs(connect_discord, NOTICES)


class DisconnectDiscord(Endpoint):
    post = performs(disconnect_discord, NOTICES)


class SendReminder(Endpoint):
    post = performs(send_reminder, NOTICES)


class SetDeadline(Endpoint):
    post = performs(set_deadline, NOTICES)
