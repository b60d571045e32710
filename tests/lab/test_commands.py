import csv
import json
import re
from html.parser import HTMLParser

import pytest

import hexhoops
from hexhoops.cli.lab import runner
from hexhoops.formats.free_boards import read_link
from hexhoops.formats.parsing.source import DATA, Source
from hexhoops.formats.spreadsheets import as_text
from hexhoops.lab.measures import MEASURES
from hexhoops.lab.variations import changes, varied
from hexhoops.play.arranging import arrange
from hexhoops.play.verifying import verify_dice

TERMS = "--format duel --jobs 1 --seed 1"
QUICK = f"{TERMS} --home rookie --away rookie"
ODD_NAME = "=1+1 <script>é</script>"


class Page(HTMLParser):
    """A report's text, once it is seen to need nothing from outside."""

    def __init__(self, path):
        super().__init__()
        self.tags, self.links, self.text = [], [], ""
        source = path.read_text(encoding="utf-8")
        assert not re.search(r"url\(|@import", source)
        self.feed(source)
        self.text = " ".join(self.text.split())
        assert not {"script", "link", "img", "iframe"} & set(self.tags)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        if tag == "a":
            self.links.append(dict(attributes)["href"])
        else:
            assert not {"src", "href"} & dict(attributes).keys()

    def handle_data(self, data):
        self.text += f" {data} "


def rows_in(path):
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


@pytest.fixture
def odd_team(tmp_path):
    owls = (DATA / "teams" / "owls.toml").read_text(encoding="utf-8")
    (tmp_path / "odd.toml").write_text(owls.replace('"Owls"', f'"{ODD_NAME}"'), encoding="utf-8")


@pytest.mark.usefixtures("odd_team")
def test_the_json_the_rows_and_the_report_agree(run, tmp_path):
    _, out, _ = run(
        f"sim {QUICK} --games 3 --home-team odd.toml --json --csv a.csv --report a.html"
    )
    result = json.loads(out)
    with (tmp_path / "a.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [(row["game"], row["home_team"]) for row in rows] == [(n, f"'{ODD_NAME}") for n in "123"]
    totals = {key: sum(int(row[key]) for row in rows) for key in list(rows[0])[11:]}
    totals["points"] = sum(int(row["home_points"]) + int(row["away_points"]) for row in rows)
    page = Page(tmp_path / "a.html")
    for measure in MEASURES:
        part, whole = measure.terms(totals)
        assert result["stats"][measure.key] == part / whole
        assert f"{measure.label} {measure.spelled(part / whole)}" in page.text
    assert f"{ODD_NAME} (rookie) against Herons" in page.text
    assert "svg" in page.tags


@pytest.mark.usefixtures("odd_team")
def test_each_side_and_player_is_the_same_everywhere(run, tmp_path):
    command = f"sim {QUICK} --games 2 --away-team odd.toml"
    _, out, _ = run(f"{command} --json --csv a.csv --player-csv p.csv --report a.html")
    games, players = rows_in(tmp_path / "a.csv"), rows_in(tmp_path / "p.csv")
    table, page = " ".join(run(command)[1].split()), Page(tmp_path / "a.html")
    assert [row["team"] for row in players] == ["Herons", f"'{ODD_NAME}"] * 2
    for name, side in zip(("home", "away"), json.loads(out)["sides"], strict=True):
        (player,) = side["players"]
        for key, total in side["totals"].items():
            assert sum(int(game[f"{name}_{key}"]) for game in games) == total
        for key, total in player["totals"].items():
            assert sum(int(row[key]) for row in players if row["side"] == name) == total
        figures = " ".join(m.spelled(player["stats"][m.key]) for m in MEASURES)
        assert f"{player['name'].split()[-1]} {figures}" in page.text
        assert f"{name.title()} {50 * side['wins']:.1f} {figures.replace('%', '')}" in table


def test_saved_games_are_those_that_were_played_and_none_is_replaced(run, tmp_path):
    command = f"sim {QUICK} --games 2 --save new/games"
    assert "The games are in new/games" in run(f"{command} --csv a.csv")[2]
    first = {path: path.read_bytes() for path in sorted((tmp_path / "new/games").iterdir())}
    for path, row in zip(first, rows_in(tmp_path / "a.csv"), strict=True):
        assert path.name == f"seed-1-game-000{row['game']}.hexhoops.json"
        assert hexhoops.Game.load(path).score == (int(row["home_points"]), int(row["away_points"]))
        assert verify_dice(Source.read(path)).rolls > 0
        assert json.loads(first[path])["coaches"] == {"home": "rookie", "away": "rookie"}
    for more, files in (("", 2), ("--away-team owls", 4)):
        run(f"{command} {more}")
        assert len(list((tmp_path / "new/games").iterdir())) == files
    assert {path: path.read_bytes() for path in first} == first
    assert run("sim --save a.csv")[2].endswith("a.csv is a file, not a folder\n")


def test_each_rulesets_examples_and_games_are_its_own(run, tmp_path):
    (tmp_path / "b.toml").write_text("[shot]\nthree_point_distance = 1\n")
    more = "--report a.html --board-url HTTP://localhost:9000/ --save games"
    run(f"lab compare default b.toml {QUICK} --games 2 {more}")
    links = [link.split("#") for link in Page(tmp_path / "a.html").links]
    assert {page for page, _ in links} == {"http://localhost:9000/board"}
    lines = [read_link(links[n][1]).rules.shot.three_point_distance for n in (0, -1)]
    assert lines == [6, 1]
    saved = json.loads((tmp_path / "games/seed-1-game-0002-B.hexhoops.json").read_bytes())
    assert saved["fixture"]["rules"]["shot"]["three_point_distance"] == 1


def test_a_sweep_over_all_pairings(run, tmp_path):
    (tmp_path / "r.toml").write_text(f"shot.by_distance = {[30] * 12}\n")  # for short games
    sweep = f"lab sweep shot.three_point_distance=1,30 {QUICK} --rules r.toml"
    result = json.loads(run(f"{sweep} --games 2 --all-pairings --json --csv a.csv")[1])
    assert (result["games"], result["teams"], len(result["pairings"])) == (56, None, 56)
    rows = [r for r in rows_in(tmp_path / "a.csv") if r["rules"] == "shot.three_point_distance=30"]
    assert [[row["home_team"], row["away_team"]] for row in rows] == result["pairings"]
    sides = {side["name"]: side for side in result["sides"][1]}
    assert [side["games"] for side in sides.values()] == [56, 56, *[14] * 8]
    owls = [
        int(r[f"{s}_points"]) for r in rows for s in ("home", "away") if r[f"{s}_team"] == "Owls"
    ]
    assert sides["Owls"]["players"][0]["totals"]["points"] == sum(owls)
    assert [value["value"] for value in result["stats"]["three_share"]] == [1, 0]


def test_a_value_under_which_nobody_can_score_is_named(run, tmp_path):
    (tmp_path / "r.toml").write_text("clock = {half_court = 1, fast_break = 1}\n")
    _, out, err = run(f"lab sweep setup.ball_distance=5,14 {QUICK} --games 2 --rules r.toml --json")
    result = json.loads(out)
    (warning,) = result["warnings"]
    assert warning.startswith("With setup.ball_distance=14: Nobody can score")
    assert (err.count("warning"), err.splitlines()[0]) == (1, f"warning: {warning}")
    assert [p["value"] > 0 for p in result["stats"]["points_per_possession"]] == [True, False]


def test_a_report_of_one_game_without_a_shot(run, tmp_path):
    (tmp_path / "idle.py").write_text(
        "class Idle:\n    def choose(self, view):\n        return view.legal_actions()[0]\n"
    )
    (tmp_path / "r.toml").write_text("[clock]\nhalf_court = 1\n")
    idle = "--home idle.py:Idle --away idle.py:Idle"
    assert run(f"sim {TERMS} {idle} --rules r.toml --games 1 --report a.html")[0] == 0
    text = Page(tmp_path / "a.html").text
    assert "1 drawn" in text
    assert "Field goals made – 43–53% 46.7% no data" in text
    assert "Shot clock 100.0%" in text


@pytest.mark.parametrize("name", ["=A1", "+1", "-1", "@SUM(A1)", " =A1", "\t=A1", "a;=A1", ';"=A1'])
def test_no_cell_begins_a_formula(name):
    assert as_text(name).replace("'", "") == name
    assert not any(cell.strip(' "')[:1] in set("=+-@") for cell in re.split("[;\t]", as_text(name)))


def test_plain_names_are_left_alone():
    assert as_text("Jean-Luc + Co") == "Jean-Luc + Co"


def test_compare_finds_a_real_change(run, tmp_path):
    (tmp_path / "b.toml").write_text("[shot]\nthree_point_distance = 1\n")
    _, out, _ = run(f"lab compare default b.toml {QUICK} --games 4 --report a.html")
    assert re.search(r"shot.three_point_distance: \d in A, 1 in B", out)
    assert re.search(r"Shots that are threes +\S+ +100.0% +\+.* real\n", out)
    assert re.search(
        r"Shots that are threes \S+ \S+ 100.0% \S+ to \S+ real", Page(tmp_path / "a.html").text
    )


def test_compare_pairs_its_seeds_unless_told_otherwise(run):
    def changes(more):
        _, out, _ = run(f"lab compare default default {QUICK} --games 2 --json {more}")
        return {(s["difference"]["value"], s["real"]) for s in json.loads(out)["stats"].values()}

    assert changes("") == {(0, False)}
    assert len(changes("--seed-b 2")) > 3


def test_a_sweep_plots_every_measure(run, tmp_path):
    _, out, _ = run(f"lab sweep shot.three_point_distance=1,30 {QUICK} --games 2")
    assert re.search(r"Shots that are threes +100.0% +0.0%", out)
    assert Page(tmp_path / "sweep-shot.three_point_distance.html").tags.count("svg") == 13


def test_a_sweep_plays_what_sim_would(run, tmp_path):
    (tmp_path / "r.toml").write_text("[dribble]\nbonus = -3\n")
    swept = json.loads(run(f"lab sweep dribble.bonus=9,-3 {QUICK} --games 2 --json")[1])["stats"]
    alone = json.loads(run(f"sim --rules r.toml {QUICK} --games 2 --json")[1])["stats"]
    assert {key: values[1]["value"] for key, values in swept.items()} == alone


def test_one_entry_of_a_list_can_vary():
    before = arrange("duel")
    ((key, old, new),) = changes(before.rules, varied(before, "mistake.seconds.2", 9).rules)
    assert (key, new) == ("mistake.seconds", [old[0], 9, *old[2:]])


def test_a_tournament_of_coaches(run, tmp_path):
    _, out, _ = run(
        f"lab tournament --coach random --coach rookie {TERMS} --games 1 --report a.html"
    )
    assert re.search(r"\nrookie +2 +0 +0 +100.0%.*\nrandom +0 +2 ", out)
    assert "rookie 100.0%" in Page(tmp_path / "a.html").text


@pytest.mark.usefixtures("odd_team")
def test_a_tournament_of_teams(run):
    teams = "--team odd.toml --team yetis --team foxes"
    result = json.loads(run(f"lab tournament {teams} --coach rookie {TERMS} --games 3 --json")[1])
    played = {s["name"]: s["wins"] + s["losses"] for s in result["standings"]}
    assert (result["games"], played) == (6, {ODD_NAME: 4, "Yetis": 4, "Foxes": 4})


def test_a_tournament_pools_the_measures_of_all_its_games(run, tmp_path):
    command = f"lab tournament --team owls --team foxes --coach rookie {TERMS} --games 4"
    stats = json.loads(run(f"{command} --json --csv a.csv")[1])["stats"]
    games = rows_in(tmp_path / "a.csv")
    points = sum(int(game["home_points"]) + int(game["away_points"]) for game in games)
    possessions = sum(int(game["possessions"]) for game in games)
    assert (len(games), len(stats)) == (4, 13)
    assert stats["points_per_possession"] == points / possessions
    assert re.search(rf"\nPoints per possession +{points / possessions:.2f} ", run(command)[1])


def test_one_trick_is_tried_with_every_team(run, tmp_path):
    command = f"lab tricks {TERMS} --games 2 --team all --only shoots-at-once"
    tricks = json.loads(run(f"{command} --json --csv a.csv --report a.html")[1])["tricks"]
    games = rows_in(tmp_path / "a.csv")
    assert [(name, t["wins"] + t["losses"]) for name, t in tricks.items()] == [
        ("shoots-at-once", 16)
    ]
    assert all(game["home_team"] == game["away_team"] for game in games)
    assert len({game["home_team"] for game in games}) == 8
    assert "each built-in team in turn" in Page(tmp_path / "a.html").text


def test_every_trick_is_played_from_both_sides(run, tmp_path):
    (tmp_path / "r.toml").write_text(
        "[shot]\nby_distance = [30, 30, 30, 30, 30, 30, 30, 30, 30, 30]\n"
    )
    _, out, _ = run(f"lab tricks {TERMS} --games 2 --rules r.toml --report a.html --csv a.csv")
    assert re.search(r"\nshoots-at-once .* loses 70% +not met\n", out)
    assert "3 of 8 tricks fail" in Page(tmp_path / "a.html").text
    rows = (tmp_path / "a.csv").read_text(encoding="utf-8")
    assert rows.count("never-passes,veteran,") == rows.count(",veteran,veteran/never-passes") == 1


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("lab sweep shot.rythm=0,2", 'a ruleset has no "shot.rythm"; did you mean "shot.rhythm"?'),
        ("lab sweep rhythm=0,2", 'a ruleset has no "rhythm"; did you mean "shot.rhythm"?'),
        ("lab sweep shot.rhythm=2", "is not a key with two or more values"),
        ("lab sweep shot.rhythm=a,b", "is not a key with two or more values"),
        ("lab sweep shot.rhythm=1,1", "gives the value 1 twice"),
        ("lab sweep clock.half_court=8,0", "clock.half_court=0, clock.half_court: "),
        ("lab sweep mistake.seconds.7=0,1", "mistake.seconds has entries 1 to 6"),
        ("lab compare default none.toml", "none.toml: cannot be read"),
        ("lab tournament --team owls --team foxes --coach rookie --coach random", "teams or coach"),
        ("lab tricks --only never-react", 'no trick "never-react"; did you mean "never-reacts"?'),
        ("sim --report rules.toml", "rules.toml: this file's name must end in .html"),
        ("sim --csv none/a.csv", "there is no folder none"),
        ("sim --csv a.csv --player-csv ./a.csv", "need a file each"),
        (f"sim --save {'x' * 300}", "cannot be written"),
        ("sim --report a.html --board-url javascript:x", '--board-url "javascript:x" must be'),
        ("sim --board-url http://localhost:9000", "needs --report"),
        ("lab compare default default --all-pairings --home-team owls", "leave out --home-team"),
        ("sim --jobs 2 --cluster tcp://127.0.0.1:1", "does not go with --cluster"),
    ],
)
def test_bad_input_gets_one_message_before_any_game(run, tmp_path, command, message):
    status, out, err = run(command)
    assert (status, out, err.count("\n"), list(tmp_path.iterdir())) == (1, "", 1, [])
    assert message in err


@pytest.mark.parametrize(
    ("command", "extra"),
    [("lab tournament", "lab"), ("sim --report a.html", "lab"), ("sim --cluster a", "cluster")],
)
def test_a_missing_extra_says_how_to_install_it(run, monkeypatch, command, extra):
    monkeypatch.setattr(runner, "find_spec", lambda name: None)
    status, _, err = run(command)
    assert status == 1
    assert err.endswith(f'pip install ".[{extra}]"\n')
