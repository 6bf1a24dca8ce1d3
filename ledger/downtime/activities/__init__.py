"""The rows of §24's table that need no spell and no merchant. Importing them registers them."""

from ledger.downtime import causes, plans
from ledger.downtime.activities import request, rest, study, teachers, work

__all__ = ["causes", "plans", "request", "rest", "study", "teachers", "work"]
