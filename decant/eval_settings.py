"""The policy's [evals] section."""

from decant.settings import Section


class EvalSettings(Section):
    pass
