from yobigoe.files.importing.models import KeptMapping, LastImport
from yobigoe.notices.models import Deadline, Post, Webhook

__all__ = ["Deadline", "KeptMapping", "LastImport", "Post", "Webhook"]
