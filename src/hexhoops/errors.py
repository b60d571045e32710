"""Errors that input can cause. Each message is complete, and fit to show as it is."""


class HexHoopsError(ValueError):
    """Any input that Hex Hoops refuses."""


class NotationError(HexHoopsError):
    """A line that cannot be read."""


class IllegalActionError(HexHoopsError):
    """A line that can be read, but that the rules do not allow now."""


class FileError(HexHoopsError):
    """A ruleset, team, scenario or game file that cannot be used."""


class NewerVersionError(FileError):
    """A file or stored game that is sound, but needs a newer version of Hex Hoops."""


class CoachError(HexHoopsError):
    """A coach that cannot be loaded, gives an illegal answer or raises an exception."""


class RoleError(HexHoopsError):
    """An act in a league that is not this person's to do."""


class StageError(HexHoopsError):
    """An act in a league that comes too early or too late."""


class TooLargeError(HexHoopsError):
    """A position that the solver cannot prove within its limit."""


class RulesetWarning(UserWarning):
    """A ruleset that can be played, but under which nobody can score."""
