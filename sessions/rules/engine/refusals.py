"""Why the engine says no: a code and data, worded only when shown."""

from enum import StrEnum


class Reason(StrEnum):
    UNKNOWN_ACTION = "unknown_action"
    UNKNOWN_FIELD = "unknown_field"
    MISSING_FIELD = "missing_field"
    WRONG_TYPE = "wrong_type"
    WRONG_FACES = "wrong_faces"
    NO_SUCH_FACE = "no_such_face"
    BAD_TEXT = "bad_text"
    NOT_YOURS = "not_yours"
    STALE = "stale"
    NOT_OFFERED = "not_offered"
    NOT_A_CHOICE = "not_a_choice"
    OUT_OF_RANGE = "out_of_range"
    WRONG_COUNT = "wrong_count"
    ILLEGAL_FIVE = "illegal_five"
    PARTY_SIZE = "party_size"
    OTHER_PARTY = "other_party"
    DIVERGED = "diverged"


class Refusal(Exception):
    def __init__(self, code: Reason, field: str | None = None, **data: object) -> None:
        super().__init__(code, field, data)
        self.code, self.field, self.data = code, field, data


class Malformed(Refusal):
    """Not an action in any game."""


class NotYours(Refusal):
    """Someone else's to do."""


class Stale(Refusal):
    """An answer to a prompt that has closed."""


class Illegal(Refusal):
    """Against the rules as things stand."""


class Diverged(Refusal):
    """Today's rules do not reproduce a stored step."""
