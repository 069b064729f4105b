import pytest
from support import TEAM_POLICY, day, write_log

from decant import Memory
from decant.consolidation import consolidate
from decant.home import Home
from decant.store.snapshot import Snapshot


class World:
    """Many scenarios in one home, a tenant each, since a run costs seconds."""

    def __init__(self, folder, scenarios, policy):
        events = [event | {"tenant": name} for name, events in scenarios.items() for event in events]
        (folder / "policy.toml").write_text(policy)
        self.home = Home.at(folder / "home")
        consolidate(self.home, [write_log(folder / "log.parquet", events)], folder / "policy.toml")
        self.memory, self.store = Memory(self.home.root), Snapshot(self.home)

    def recall(self, tenant, query, on, user="ana", project="shop", **more):
        return self.memory.recall(query, tenant=tenant, user=user, project=project, at=day(on + 0.5), **more)

    def served(self, *args, **more):
        return " | ".join(item.text for item in self.recall(*args, **more).items)

    def to_verify(self, *args, **more):
        return " | ".join(item.text for item in self.recall(*args, **more).verify)

    def rows(self, table, tenant):
        return [row for row in self.store.read(table).to_dicts() if row["scope"].startswith(f'["{tenant}",')]


@pytest.fixture(scope="session")
def build_world(tmp_path_factory):
    return lambda scenarios, policy=TEAM_POLICY: World(tmp_path_factory.mktemp("world"), scenarios, policy)
