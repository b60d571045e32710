import io
import json
import zipfile
from pathlib import Path

import pytest

from helpers.leagues import (
    act,
    check_recount,
    finish_season,
    fixture_of,
    invite_key,
    new_club,
    new_league,
    open_game,
    rows_of,
    settled,
)
from helpers.visiting import Browser, ThreadedServer

SAMPLE = Path(__file__).parents[2] / "samples" / "league-1.hexhoops.zip"


def imported(browser, content):
    answer = browser.http.post("leagues/import?name=cup.zip", content=content)
    assert answer.is_success, answer.text
    return "leagues/" + answer.json()["id"]


def members_of(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def test_a_league_moves_to_another_server_and_goes_on(ann, tmp_path):
    league = new_league(ann)
    finish_season(ann, league)
    act(ann, league, "next_season")
    game = open_game(ann, league, ann.get(league)["next_game"], season=2)
    ann.answer(game)
    ann.prompt(game)
    settled(ann, league)
    content = ann.http.get(f"{league}/export").content
    assert [
        json.loads(text)["dice"]["secret"]
        for text in members_of(content).values()
        if b'"dice"' in text
    ].count(None) == 1

    with ThreadedServer(tmp_path) as other:
        bob = Browser(other)
        copy = imported(bob, content)
        assert imported(bob, content) == copy
        for table in ("standings?season=1", "standings", "history", "players?all_seasons=1"):
            tables = (
                who.get(f"{path}/tables/{table}") for who, path in ((ann, league), (bob, copy))
            )
            assert next(tables)["rows"] == next(tables)["rows"]
        [resumed] = bob.games()
        assert bob.lines(resumed) == ann.lines(game)
        assert bob.status(resumed)["proof"]["hash"] != ann.status(game)["proof"]["hash"]
        assert finish_season(bob, copy, 2)["stage"] == "over"
        check_recount(bob, copy, 2)


def test_the_coaches_of_an_imported_club_join_again(ann, bob, eve):
    league = new_club(ann, bob)
    game = open_game(ann, league, fixture_of(ann, league, 0, 1))
    ann.add_randomness(game, "a")
    bob.add_randomness(game, "b")
    copy = imported(eve, bob.http.get(f"{league}/export").content)
    view = eve.get(copy)
    assert [team["coached_by"] for team in view["teams"][:3]] == ["open", "person", "computer"]
    assert (view["is_commissioner"], view["teams"][1]["is_yours"]) == (True, True)

    ann.post(f"{copy}/acts", act="join", team=0, key=invite_key(eve, copy))
    resumed = open_game(ann, copy, fixture_of(ann, copy, 0, 1))
    ann.add_randomness(resumed, "a")
    eve.add_randomness(resumed, "c")
    assert eve.status(resumed)["turn"] == bob.status(game)["turn"] is not None


def test_a_file_tells_no_queue_or_key(ann, bob):
    league = new_club(ann, bob, draft=True, start=False)
    act(bob, league, "set_queue", team=1, players=[3, 2])
    [text] = members_of(ann.http.get(f"{league}/export").content).values()
    assert json.loads(text)["seasons"][0]["draft"]["queues"] == {}
    assert invite_key(ann, league).encode() not in text


def test_the_sample_of_version_1_opens_whole(ann):
    league = imported(ann, SAMPLE.read_bytes())
    view = ann.get(league)
    assert (view["seasons"], view["stage"], view["next_game"]["state"]) == (2, "regular", "in_play")
    assert len(rows_of(ann.get(f"{league}/tables/history"))) == 1
    assert check_recount(ann, league)


@pytest.mark.parametrize("slash", "/\\")
def test_a_file_that_was_unpacked_and_packed_again_opens(ann, slash):
    members = {f"cup/{name}": content for name, content in members_of(SAMPLE.read_bytes()).items()}
    text = members["cup/league.json"].decode().replace("\n", "\r\n")
    members |= {"cup/league.json": text.encode("utf-8-sig"), "__MACOSX/cup/._league.json": b"\0"}
    members = {name.replace("/", slash): content for name, content in members.items()}
    assert ann.get(imported(ann, zipped(members)))["seasons"] == 2


def changed(change):
    def damage(content):
        members = members_of(content)
        tables = json.loads(members["league.json"])
        change(tables, tables["seasons"][0], members)
        return zipped(members | {"league.json": json.dumps(tables)})

    return damage


def played(season):
    """The number and result of a game that the computer played."""
    return next((n, r) for n, r in season["results"].items() if r["how"] == "computer")


def another_score(_, season, __):
    score = played(season)[1]["score"]
    score[score.index(max(score))] += 1


def another_game(_, season, members):
    mine = f"games/1/{played(season)[0]}.json"
    members[mine] = next(v for name, v in members.items() if name[:7] == "games/2")


DAMAGE = {
    "this is not a Hex Hoops league, which is a ZIP file": lambda _: b'{"kind": "hexhoops-game"}',
    "is cut short": lambda content: content[:-200],
    "cannot be unpacked": lambda content: content[:200] + bytes(50) + content[250:],
    "it has no league.json": lambda _: zipped({"notes.txt": "Hello"}),
    "not valid JSON": lambda _: zipped({"league.json": '{"kind": "hexhoops-league", "ver'}),
    "from a newer version": changed(lambda tables, *_: tables.update(version=99)),
    "version: is missing": changed(lambda tables, *_: tables.pop("version")),
    "unknown key": changed(lambda tables, *_: tables.update(cups=1)),
    "number: must be 1": changed(lambda tables, *_: tables["seasons"].pop(0)),
    "no round-robin": changed(lambda _, season, __: season["schedule"].pop()),
    "no player twice or unknown": changed(lambda _, season, __: season["rosters"][0].append(999)),
    "each team once": changed(lambda _, season, __: season["lots"].pop()),
    "has no champion": changed(lambda _, season, __: season["results"].pop("6")),
    "no such game": changed(lambda _, s, __: s["results"].update({"50": s["results"]["0"]})),
    "does not fit the score": changed(
        lambda _, season, __: season["results"]["6"]["score"].reverse()
    ),
    "does not end as league.json says": changed(another_score),
    "not this game's teams and rules": changed(another_game),
    "is missing; the league": changed(lambda _, s, m: m.pop(f"games/1/{played(s)[0]}.json")),
}


@pytest.mark.parametrize("cause", DAMAGE)
def test_a_damaged_file_is_refused_with_its_cause_and_stores_nothing(shared, ann, cause):
    def leagues():
        with shared.services.database.transaction(write=False) as db:
            return db.exec_driver_sql("SELECT count(*) FROM leagues").scalar()

    before = leagues()
    answer = ann.http.post(
        "leagues/import?name=cup.zip", content=DAMAGE[cause](SAMPLE.read_bytes())
    )
    assert answer.status_code == 422
    assert answer.json()["detail"].startswith("cup.zip")
    assert cause in answer.json()["detail"]
    assert (leagues(), ann.games()) == (before, [])


def test_an_import_that_meets_a_limit_at_its_end_stores_nothing(tmp_path):
    with ThreadedServer(tmp_path, unfinished_games=1) as server:
        ann = Browser(server)
        ann.new_game()
        assert ann.http.post("leagues/import", content=SAMPLE.read_bytes()).status_code == 429
        with server.services.database.transaction(write=False) as db:
            for table in ("leagues", "league_results", "archived_games"):
                assert db.exec_driver_sql(f"SELECT count(*) FROM {table}").scalar() == 0
