"""The policy file. Every key has a working default, and an unknown key is an error."""

import tomllib
from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, ValidationError

from decant.errors import DecantError
from decant.eval_settings import EvalSettings
from decant.logs.settings import LogSettings
from decant.models.files import EMBEDDER, LANGUAGE_BASE
from decant.settings import Section

ToolKind = Literal["reading", "write", "fetch", "scratch"]
Days = Annotated[float, Field(gt=0, le=36_500)]


def _model_name(name: str) -> str:
    if name.startswith("."):
        raise ValueError("give a model folder as an absolute path, since the nightly run starts elsewhere")
    return str(Path(name).expanduser()) if name.startswith("~") else name


ModelName = Annotated[str, AfterValidator(_model_name)]


class Tenant(Section):
    trusted_principals: list[str] | None = None
    members: list[str] | None = None


class Lifetimes(Section):
    belief_days: Days = 30.0
    state_days: Days = 7.0
    error_days: Days = 1.0
    verify_days: Days = 14.0
    evidence_days: Days = 90.0


class Tools(Section):
    kinds: dict[str, ToolKind] = {}
    shared: list[str] = []
    keep_fields: list[str] = []


class Gate(Section):
    min_confidence: Annotated[float, Field(ge=0, le=1)] = 0.5
    risk_terms: list[Annotated[str, Field(min_length=1)]] = []


class Models(Section):
    embedder: ModelName = EMBEDDER
    language: ModelName = LANGUAGE_BASE


class Policy(Section):
    owner: str = ""
    trusted_principals: list[str] = []
    members: list[str] = []
    tenants: dict[str, Tenant] = {}
    ttl: Lifetimes = Lifetimes()
    tools: Tools = Tools()
    gate: Gate = Gate()
    models: Models = Models()
    logs: LogSettings = LogSettings()
    evals: EvalSettings = EvalSettings()

    def is_trusted(self, tenant: str, user: str | None) -> bool:
        own = self.tenants.get(tenant, Tenant()).trusted_principals
        return user in (self.trusted_principals if own is None else own)

    def is_member(self, tenant: str, user: str | None) -> bool:
        own = self.tenants.get(tenant, Tenant()).members
        patterns = self.members if own is None else own
        return user is not None and (self.is_trusted(tenant, user) or matches(user, patterns))


def matches(name: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)


def read_policy_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise DecantError(f"{path}: the policy is not UTF-8 text; save it as UTF-8") from error
    except OSError as error:
        raise DecantError(f"{path}: cannot read the policy: {error.strerror}") from error


def parse_policy(text: str, origin: Path) -> Policy:
    try:
        return Policy.model_validate(tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        raise DecantError(f"{origin}: not valid TOML: {error}") from error
    except ValidationError as error:
        faults = [
            f"{'.'.join(map(str, fault['loc']))}: "
            + ("unknown key" if fault["type"] == "extra_forbidden" else fault["msg"])
            for fault in error.errors()
        ]
        raise DecantError(f"{origin}: {'; '.join(faults)}") from error


def load_policy(path: Path) -> Policy:
    return parse_policy(read_policy_text(path), path)
