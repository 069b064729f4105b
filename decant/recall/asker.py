"""Who asks, and so which scopes they may read."""

from dataclasses import dataclass

from decant.ids import private_scope, project_scope


@dataclass(frozen=True)
class Asker:
    tenant: str
    user: str | None
    project: str | None
    session: str | None

    @classmethod
    def named(cls, tenant: object, user: object, project: object, session: object) -> "Asker":
        """Logs may number their users and projects, and the store holds all ids as text."""
        return cls(str(tenant), *(None if name is None else str(name) for name in (user, project, session)))

    @property
    def scopes(self) -> list[str]:
        """Their own, then the project's."""
        shared = [project_scope(self.tenant, self.project)] if self.project else []
        return [private_scope(self.tenant, self.user, self.session), *shared]
