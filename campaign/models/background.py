from django.db import models
from django.utils import timezone


class QueuedTask(models.Model):
    """A call of a background task. The row stays until the call succeeds."""

    task = models.CharField(max_length=200)
    arguments = models.JSONField(default=list)
    key = models.CharField(max_length=200, null=True, unique=True)  # noqa: DJ001
    due_at = models.DateTimeField(default=timezone.now, db_index=True)
    sent_at = models.DateTimeField(null=True)
    attempts = models.PositiveIntegerField(default=0)

    archived = False

    def __str__(self) -> str:
        return f"{self.task}{tuple(self.arguments)}"
