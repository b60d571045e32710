"""The rules for players, as the game shows them and as docs/rules.md prints them."""

from hexhoops.rulebook.pages import Chapter, Rule, chapters, guide_html
from hexhoops.rulebook.source import rule_names

__all__ = ["Chapter", "Rule", "chapters", "guide_html", "rule_names"]
