from yobigoe.files.importing.models import KeptMapping, LastImport
from yobigoe.notices.models import Deadline, Post, Webhook
from yobigoe.reports.models import Report

__all__ = ["Deadline", "KeptMapping", "LastImport", "Post", "Report", "Webhook"]
