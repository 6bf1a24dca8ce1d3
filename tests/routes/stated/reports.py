from tests.routes.stated import GM, MEMBER

RULES = {
    "report": MEMBER,
    "edit-report": GM,
    "post-report": GM,
    "api:report": {"GET": MEMBER, "PATCH": GM},
    "api:post-report": GM,
}
