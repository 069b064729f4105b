"""The policy's [logs] section."""

from decant.settings import Section


class LogSettings(Section):
    pass
