"""Names that stay the same across runs, machines and library versions."""

import json
from hashlib import blake2b


def digest(*parts: object) -> str:
    return blake2b(json.dumps(parts, default=str).encode(), digest_size=8).hexdigest()


def project_scope(tenant: str, project: str) -> str:
    return _scope(tenant, "project", project)


def private_scope(tenant: str, user: str | None, session: str | None) -> str:
    """A user's scope. With no user, that of the conversation's own anonymous user."""
    return _scope(tenant, "anonymous", session) if user is None else _scope(tenant, "user", user)


def is_shared(scope: str) -> bool:
    return json.loads(scope)[1] == "project"


def _scope(*parts: str | None) -> str:
    # JSON, so that no tenant or user name can spell another's scope.
    return json.dumps(parts, ensure_ascii=False)
