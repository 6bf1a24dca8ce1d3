from campaign.interfaces.endpoints import Endpoint, performs, reads
from campaign.interfaces.replies import Shown
from ledger.outings.models import Outing
from yobigoe.reports.services import edit_report, post_report
from yobigoe.reports.view import Retelling, ShownReport

REPORT = Shown.each(ShownReport, lambda outing, viewer: Retelling(outing).shown())


class OneReport(Endpoint):
    subject_type = Outing

    @reads(REPORT)
    def get(self, outing: Outing) -> Outing:
        """The one-page report. It holds public facts only, whoever asks."""
        return outing

    patch = performs(edit_report, REPORT)


class PostReport(Endpoint):
    post = performs(post_report, REPORT)
