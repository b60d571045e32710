import tomllib

import pytest

from hexhoops.errors import HexHoopsError
from hexhoops.formats.game_formats import FORMATS
from hexhoops.formats.parsing.source import Source
from hexhoops.formats.teams import built_in_teams, load_team, read_team

from helpers.bad_input import SAMPLES, complaint

PATH = SAMPLES / "team-1.toml"
TEXT = PATH.read_text("utf-8")


def squad(size):
    return 'name = "Kites"\n' + "".join(
        f'[[players]]\nname = "P"\nnumber = {n}\n' for n in range(size)
    )


def test_a_version_1_file_opens_whole():
    team = load_team(PATH)
    assert team.model_dump(exclude_unset=True) == tomllib.loads(TEXT) | {"version": 2}
    assert [p.surname for p in team.lineup(FORMATS["street"]).players] == [
        "Tarn",
        "Araújo",
        "Brule",
    ]
    assert (team.players[0].ratings.passing, team.players[1].ratings.passing) == (15, 10)


def test_a_version_2_file_opens_whole_and_is_written_back():
    text = (SAMPLES / "team-2.toml").read_text("utf-8")
    team = read_team(Source("file", text))
    assert team.model_dump(exclude_unset=True) == tomllib.loads(text)
    assert team.players[0].statistics.points == pytest.approx(23.5)
    assert read_team(Source("file", team.to_toml())) == team
    wrong = text.replace("rebounds = 4.1", "rebounds = nan")
    assert "statistics.rebounds" in complaint(read_team, wrong)


def test_a_line_up_takes_no_statistics_into_a_game():
    lineup = load_team(SAMPLES / "team-2.toml").lineup(FORMATS["duel"])
    assert lineup.players[0].name == "Dario Vukelić"
    assert "statistics" not in lineup.model_dump_json()


def test_every_built_in_team_can_play_every_format():
    assert len(built_in_teams()) >= 8
    for team in built_in_teams().values():
        assert [len(team.lineup(each).players) for each in FORMATS.values()] == [1, 3, 5]


def test_a_team_holds_up_to_20_and_without_a_line_up_its_first_play():
    team = read_team(Source("file", squad(20)))
    assert [player.number for player in team.lineup(FORMATS["street"]).players] == [0, 1, 2]
    assert "has 21 entries, but needs at most 20" in complaint(read_team, squad(21))


def test_a_team_too_small_for_the_format_says_so():
    with pytest.raises(HexHoopsError, match="pro needs 5 players, and the Kites have 3"):
        load_team(PATH).lineup(FORMATS["pro"])


def test_a_misspelled_team_suggests_the_right_one():
    with pytest.raises(HexHoopsError, match='did you mean "herons"'):
        load_team("herrons")


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ("speed = 3", "speed = 7", "line 35, players entry 3, speed: must be at most 6, not 7"),
        (
            "shoot = 17",
            "shot = 17",
            'line 30, players entry 2, shot: unknown key; did you mean "shoot"?',
        ),
        ("number = 33", "number = 7", "line 34, players entry 3, number: two players wear 7"),
        ("number = 33", "", "line 32, players entry 3, number: is missing"),
        (
            "Oskar Brule",
            "Oskar\\nBrule",
            "line 33, players entry 3, name: must be one line of text",
        ),
        ('"#1F7A5C"', '"green"', 'line 5, color: must be a color such as #1C66C9, not "green"'),
        ("[7, 0, 33]", "[7, 0]", "line 10, lineups.street: has 2 shirt numbers, but needs 3"),
        ("[7, 0, 33]", "[7, 0, 7]", "line 10, lineups.street: has 7 twice"),
        ("[7, 0, 33]", "[7, 0, 34]", "line 10, lineups.street: no player wears 34"),
    ],
)
def test_a_wrong_team(right, wrong, said):
    assert complaint(read_team, TEXT.replace(right, wrong)).startswith(f"file, {said}")


def test_single_brackets_around_players_get_advice():
    assert "starts with [[players]]" in complaint(
        read_team, squad(1).replace("[[players]]", "[players]")
    )


def test_a_team_is_written_as_it_is_read():
    odd = load_team(PATH).model_copy(update={"name": 'Ké "\\" 🏀', "style": "two\nlines\x7f"})
    for team in (odd, *built_in_teams().values()):
        assert read_team(Source("file", team.to_toml())) == team
