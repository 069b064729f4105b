import shutil
from copy import copy
from dataclasses import replace

import polars as pl
import pytest

from decant import Memory, consolidation
from decant.home import Home
from decant.models.bundle import load_models
from decant.review.decisions import Signature
from decant.review.items import versions
from decant.store.snapshot import Snapshot


@pytest.fixture(scope="session")
def rita():
    return Signature("rita", "checked with the owner")


@pytest.fixture
def copied(tmp_path):
    def make(world):
        twin = copy(world)
        twin.home = Home.at(shutil.copytree(world.home.root, tmp_path / "home"))
        twin.memory, twin.store = Memory(twin.home.root), Snapshot(twin.home)
        return twin

    return make


@pytest.fixture
def own(world, copied):
    """A copy of the module's world, to change."""
    return copied(world)


@pytest.fixture(scope="session")
def id_of():
    def find(world, tenant, words):
        rows = versions(world.store).filter(pl.col("text").str.contains(words, literal=True), tenant=tenant)
        return rows.sort("valid_from").collect()["item_id"][0]

    return find


class Recut:
    """A retrained typer: the real one's statements, each passed through `change`."""

    def __init__(self, real, change):
        self.real, self.change = real, change

    def statements(self, turns):
        return [list(map(self.change, found)) for found in self.real.statements(turns)]


@pytest.fixture
def retrain(monkeypatch):
    def use(change):
        def load(*names):
            real = load_models(*names)
            return replace(real, typer=Recut(real.typer, change), version="retrained")

        monkeypatch.setattr(consolidation, "load_models", load)

    return use
