from campaign.interfaces.admin import ScopedAdmin
from yobigoe.notices import pages

ScopedAdmin.add_actions(
    {
        "connect-discord": pages.ConnectDiscord,
        "disconnect-discord": pages.DisconnectDiscord,
        "send-reminder": pages.SendReminder,
        "deadline": pages.SetDeadline,
    }
)
