from campaign.errors import Invalid


class Unreadable(Invalid):
    """One fault to a line."""

    SHOWN = 20

    def __init__(self, *faults: str) -> None:
        more = ["…"] * (len(faults) > self.SHOWN)
        super().__init__("\n".join([*faults[: self.SHOWN], *more]), "file")
