import logging
import re
from typing import Any

from yobigoe.troubles import advice_on

_LINK_SECRET = re.compile(r"(?:(?<=/join/)|(?<=/screen/))[\w-]+")


class DiscreetFormatter(logging.Formatter):
    """Django logs the path of a failed request, and a sign-in link's path is a credential."""

    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        return _LINK_SECRET.sub("…", super().format(record))

    def formatException(self, ei: Any) -> str:  # noqa: N802
        return advice_on(ei[1]) or super().formatException(ei)
