from tests.routes.stated import GM, MEMBER

_ROWS = ("skill", "cult", "teacher", "spirit")
RULES = {
    **dict.fromkeys(("skills", "cults", "spirits"), MEMBER),
    **dict.fromkeys(("teachers", "items", "tariff", "magic-prices"), GM),
    **{f"{verb}-{row}": GM for verb in ("new", "edit") for row in _ROWS},
}
