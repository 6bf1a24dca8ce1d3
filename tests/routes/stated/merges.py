from tests.routes.stated import GM

RULES = {
    f"{namespace}remove-{subject}": GM
    for subject in ("skill", "cult", "member")
    for namespace in ("", "api:")
}
SHARED = {"remove-member", "api:remove-member"}
