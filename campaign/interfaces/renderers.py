from typing import Any

from rest_framework import renderers

from campaign.receipts import encode


class JSONRenderer(renderers.JSONRenderer):
    """Uses the receipts' encoder: a repeated reply has the same bytes, and it beats DRF's speed."""

    def render(self, data: Any, *args: Any, **kwargs: Any) -> bytes:
        return b"" if data is None else encode(data)
