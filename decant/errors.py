"""Errors that a user can act on. The command line prints them without a traceback."""


class DecantError(Exception):
    """Names what went wrong and where."""


class BusyError(DecantError):
    """Another writer holds the home. A retry can help."""


class AuditError(DecantError):
    """The new memory broke a promise and was not published."""
