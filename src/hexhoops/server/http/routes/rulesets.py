"""Listing, editing, importing and exporting rulesets."""

import asyncio
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any

from fastapi import APIRouter, Request, Response

from hexhoops.formats.parsing.source import Source
from hexhoops.formats.rulesets import (
    Change,
    Key,
    RulesetFile,
    changes,
    default_ruleset,
    keys,
    read_ruleset,
)
from hexhoops.formats.scoring_check import ruleset_warnings
from hexhoops.rulebook import guide_html, rule_names
from hexhoops.server.http.routes.dependencies import TheLobby, TheOwner, TheVisitor
from hexhoops.server.http.routes.editing import InvalidField, RowVersion, checked
from hexhoops.server.http.routes.transfer import FileName, toml_download
from hexhoops.server.protocol.messages import Created
from hexhoops.server.storage.documents import DamagedDocument, NamedRuleset

router = APIRouter(prefix="/rulesets")


@dataclass(frozen=True)
class StoredRuleset:
    """One of a visitor's rulesets, and how it differs from the built-in one."""

    id: str
    name: str
    rules: RulesetFile
    changes: list[Change]
    warnings: list[str]  # why nobody can score under it


@dataclass(frozen=True)
class Rulesets:
    """A visitor's rulesets, and what the editor needs to know of each key."""

    stored: list[StoredRuleset]
    default: RulesetFile
    keys: list[Key]
    rule_names: dict[str, str]
    damaged: list[DamagedDocument]
    versions: dict[str, int]  # of the stored and the damaged, by id


@dataclass(frozen=True)
class VersionedRuleset:
    """A stored ruleset, with the row version that a write to it names."""

    document: NamedRuleset
    version: int


@dataclass(frozen=True)
class ImportedRuleset:
    """With `already_stored`, the import added nothing."""

    id: str
    name: str
    already_stored: bool
    warnings: list[str]


@dataclass(frozen=True)
class RulesetWarnings:
    """Why nobody can score under a ruleset. Most have none."""

    warnings: list[str]


@dataclass(frozen=True)
class Guide:
    """A page of the manual."""

    html: str


@router.get("/guide")
def get_guide() -> Guide:
    """How an owner of the whole rulebook enters its numbers."""
    return Guide(guide_html())


@router.get("")
def list_rulesets(lobby: TheLobby, owner: TheOwner) -> Rulesets:
    """The visitor's rulesets, by name."""
    contents = lobby.services.documents.rulesets.all(owner)
    stored = [
        StoredRuleset(id_, each.name, each.rules, changes(each.rules), ruleset_warnings(each.rules))
        for id_, each in contents.readable.items()
    ]
    return Rulesets(
        stored, default_ruleset(), keys(), rule_names(), contents.damaged, contents.versions
    )


@router.post("", status_code=201)
def add_ruleset(lobby: TheLobby, owner: TheOwner, ruleset: dict[str, Any]) -> Created:
    """The body has a `name`, and whole `rules`."""
    [added] = lobby.services.documents.rulesets.add(owner, [_checked(ruleset)])
    return Created(added.id)


@router.post("/import", status_code=201)
async def import_ruleset(
    lobby: TheLobby, visitor: TheVisitor, request: Request, name: FileName = "ruleset"
) -> ImportedRuleset:
    """The body is a ruleset file, and the ruleset is named after it."""
    rules = await lobby.services.files.run(visitor.account, _read, name, await request.body())
    title = " ".join(PurePath(name).stem.removesuffix("-ruleset").split())[:40]
    ruleset = _checked({"name": title or "Imported", "rules": rules})
    [added] = await asyncio.to_thread(
        lobby.services.documents.rulesets.add, visitor.owner, [ruleset]
    )
    return ImportedRuleset(added.id, ruleset.name, added.already_stored, ruleset_warnings(rules))


@router.get("/{ruleset_id}")
def get_ruleset(lobby: TheLobby, owner: TheOwner, ruleset_id: str) -> VersionedRuleset:
    """One ruleset, with the version that a change to it must name."""
    return VersionedRuleset(*lobby.services.documents.rulesets.get_with_version(owner, ruleset_id))


@router.put("/{ruleset_id}", status_code=204, responses={422: {"model": InvalidField}})
def replace_ruleset(
    lobby: TheLobby,
    owner: TheOwner,
    ruleset_id: str,
    ruleset: dict[str, Any],
    version: RowVersion = None,
) -> None:
    """The body has a `name`, and whole `rules`."""
    lobby.services.documents.rulesets.replace(owner, ruleset_id, _checked(ruleset), version)


@router.get("/{ruleset_id}/warnings")
def get_ruleset_warnings(lobby: TheLobby, owner: TheOwner, ruleset_id: str) -> RulesetWarnings:
    """Those of the ruleset as it is stored now."""
    ruleset = lobby.services.documents.rulesets.get(owner, ruleset_id)
    return RulesetWarnings(ruleset_warnings(ruleset.rules))


@router.get("/{ruleset_id}/export")
def export_ruleset(lobby: TheLobby, owner: TheOwner, ruleset_id: str) -> Response:
    """As a ruleset file."""
    ruleset = lobby.services.documents.rulesets.get(owner, ruleset_id)
    return toml_download(ruleset.rules.to_toml(), ruleset.name, "ruleset")


@router.delete("/{ruleset_id}", status_code=204)
def delete_ruleset(
    lobby: TheLobby, owner: TheOwner, ruleset_id: str, version: RowVersion = None
) -> None:
    """Games that use it keep their own copy."""
    lobby.services.documents.rulesets.delete(owner, ruleset_id, version)


def _read(name: str, content: bytes) -> RulesetFile:
    return read_ruleset(Source.decode(name, content))


def _checked(ruleset: dict[str, Any]) -> NamedRuleset:
    return checked(NamedRuleset, "ruleset", ruleset)
