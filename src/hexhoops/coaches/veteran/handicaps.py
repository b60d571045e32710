"""Ways to take choices from the veteran, to test that no one trick wins."""

from typing import Final

SHOOTS_AT_ONCE: Final = "shoots-at-once"
NEVER_PASSES: Final = "never-passes"
NEVER_DRIBBLES: Final = "never-dribbles"
ONLY_THREES: Final = "only-threes"
ALWAYS_REACTS: Final = "always-reacts"
NEVER_REACTS: Final = "never-reacts"
ALWAYS_BREAKS: Final = "always-breaks"
NEVER_BREAKS: Final = "never-breaks"

NONE: Final = ""
HANDICAPS: Final = (
    SHOOTS_AT_ONCE,
    NEVER_PASSES,
    NEVER_DRIBBLES,
    ONLY_THREES,
    ALWAYS_REACTS,
    NEVER_REACTS,
    ALWAYS_BREAKS,
    NEVER_BREAKS,
)
