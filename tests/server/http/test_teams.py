import tomllib

import pytest

from hexhoops.server.storage import documents

from helpers.bad_input import SAMPLES

TEAM_FILE = (SAMPLES / "team-1.toml").read_bytes()
TEAM = tomllib.loads(TEAM_FILE.decode())
LEAGUE = (SAMPLES / "rosters" / "semicolons-cp1252.csv").read_bytes()


def send(browser, content, **query):
    return browser.http.post("teams/import", content=content, params=query)


def stored(browser):
    return {each["id"]: each["team"] for each in browser.get("teams")["stored"]}


def test_a_team_is_stored_edited_exported_and_deleted(ann, bob):
    id_ = ann.post("teams", **TEAM)["id"]
    assert ann.http.put(f"teams/{id_}", json=TEAM | {"name": "Açores <b>"}).status_code == 204
    exported = ann.http.get(f"teams/{id_}/export")
    assert 'filename="acores-b-team.toml"' in exported.headers["content-disposition"]
    assert send(bob, exported.content).status_code == 201
    assert list(stored(bob).values()) == list(stored(ann).values())
    assert stored(ann)[id_]["name"] == "Açores <b>"
    ann.http.delete(f"teams/{id_}")
    assert stored(ann) == {}
    assert ann.refused(f"teams/{id_}", "PUT", **TEAM)[0] == 404


def test_nobody_else_sees_or_changes_a_team(ann, bob):
    id_ = ann.post("teams", **TEAM)["id"]
    assert stored(bob) == {}
    assert bob.refused(f"teams/{id_}", "PUT", **TEAM)[0] == 404
    assert bob.refused(f"teams/{id_}/export", "GET")[0] == 404
    assert bob.refused("games", home=id_)[0] == 404
    bob.http.delete(f"teams/{id_}")
    assert list(stored(ann)) == [id_]


def test_editing_or_deleting_a_team_never_alters_its_game(ann):
    id_ = ann.post("teams", **TEAM)["id"]
    game = ann.new_game(home=id_, format="street", coaches={})
    before = ann.get(f"{game}/export")["fixture"]
    assert before["home"]["name"] == TEAM["name"]
    ann.http.put(f"teams/{id_}", json=TEAM | {"name": "Renamed"}).raise_for_status()
    assert ann.get(f"{game}/export")["fixture"] == before
    ann.http.delete(f"teams/{id_}")
    assert ann.get(f"games/{ann.post(f'{game}/rematch')['id']}/export")["fixture"] == before


def test_a_wrong_team_is_refused_in_plain_words(ann):
    twins = TEAM | {"players": TEAM["players"][:1] * 2, "lineups": {}}
    said = f"The team, players entry 2, number: two players wear {TEAM['players'][0]['number']}"
    assert ann.refused("teams", **twins) == (422, said)
    assert (
        "pro needs 5" in ann.refused("games", format="pro", home=ann.post("teams", **TEAM)["id"])[1]
    )


def test_statistics_become_stored_teams_once(ann):
    first = send(ann, LEAGUE, name="league.csv").json()
    assert first["warnings"][0].startswith("league.csv: the file has already lost letters")
    again = send(ann, LEAGUE).json()
    assert again["teams"] == first["teams"]
    assert (first["already_stored"], again["already_stored"]) == ([], list(stored(ann)))
    assert [team["name"] for team in stored(ann).values()] == ["HBR", "MSA"]
    home, away = stored(ann)
    ann.new_game(format="pro", home=home, away=away, coaches={})


def test_an_ambiguous_file_gets_its_choices_and_stores_nothing(ann):
    header, *rows = LEAGUE.splitlines()
    seasons = [b"Season;" + header, *(b"%d;%s" % (y, row) for y in (2030, 2031) for row in rows)]
    refusal = send(ann, b"\n".join(seasons))
    assert (refusal.status_code, stored(ann)) == (422, {})
    assert (refusal.json()["option"], refusal.json()["choices"]) == ("season", ["2031", "2030"])
    assert len(send(ann, b"\n".join(seasons), season="2030").json()["teams"]) == 2


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (LEAGUE.replace(b";10.9", b";10.9;7"), "line 14: has 31 cells"),
        ((SAMPLES / "ruleset-1.toml").read_bytes(), "this looks like a ruleset file"),
    ],
    ids=["last row", "ruleset"],
)
def test_a_refused_import_stores_nothing(ann, content, said):
    assert said in send(ann, content).json()["detail"]
    assert stored(ann) == {}


def test_a_league_that_does_not_fit_is_not_stored_in_part(ann, monkeypatch):
    monkeypatch.setattr(documents, "MOST_OF_A_KIND", 1)
    assert (send(ann, LEAGUE).status_code, stored(ann)) == (429, {})


def preview(browser, content, **query):
    return browser.http.post("teams/import/preview", content=content, params=query)


def test_a_preview_stores_nothing_and_then_only_the_chosen_teams_are_stored(ann):
    shown = preview(ann, LEAGUE + b"\n" * 40_000 + b" " * 100_000).json()
    assert ([team["name"] for team in shown["teams"]], stored(ann)) == (["HBR", "MSA"], {})
    assert "already lost letters" in shown["warnings"][0]
    assert "from 0 to 1" in send(ann, LEAGUE, keep=[0, 2]).json()["detail"]
    assert send(ann, LEAGUE, keep=[1]).status_code == 201
    assert list(stored(ann).values()) == shown["teams"][1:]


def test_a_refusal_shows_the_columns_so_that_they_can_be_pointed_out(ann):
    page = (SAMPLES / "tables" / "team-page.csv").read_bytes().replace(b",MP,", b",Zeit,")
    refusal = preview(ann, page).json()
    sample = refusal["columns"]["sample"]
    assert refusal["missing"] == ["minutes"]
    assert (sample["headings"][6], sample["rows"][0][6]) == ("Zeit", "34.1")
    assert sample["columns"][6:8] == [None, "made"]
    [added] = send(ann, page, column=["minutes=7"], team="Kites").json()["teams"]
    assert (added["team"]["name"], len(added["team"]["players"])) == ("Kites", 12)
