"""What spans the apps keeps its own admin; Django finds it here."""

from yobigoe.archive import admin as archive
from yobigoe.files import admin as files
from yobigoe.merges import admin as merges
from yobigoe.notices import admin as notices
from yobigoe.reports import admin as reports
from yobigoe.sheet import admin as sheet

__all__ = ["archive", "files", "merges", "notices", "reports", "sheet"]
