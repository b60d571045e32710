from dataclasses import replace
from statistics import fmean

import pytest

from hexhoops.formats.game_formats import FORMATS
from hexhoops.importing import teams_from_statistics
from hexhoops.importing.ratings.adjustments import STRETCH
from hexhoops.importing.ratings.worth import worth
from hexhoops.importing.teams import teams_of

from helpers.bad_input import SAMPLES
from helpers.squads import rated, season, squad


def imported(path):
    return teams_from_statistics("file", (SAMPLES / path).read_bytes()).teams


def street_worth(team):
    return worth([player.model_dump() for player in team.lineup(FORMATS["street"]).players])


def playing(team, format_name):
    return [player.name for player in team.lineup(FORMATS[format_name]).players]


def league(**options):
    return [
        *squad("Good", made=1.04, rebounds=1.02, **options),
        *squad("Fair", **options),
        *squad("Poor", made=0.97, turnovers=1.1, **options),
    ]


def test_a_star_is_clearly_a_better_scorer_than_a_role_player_with_his_percentages():
    players = {p.surname: p for t in imported("tables/star-or-role-player.csv") for p in t.players}
    star, other = players["Dunmarrow"], players["Abrenick"]
    assert star.finish >= other.finish + 2
    assert star.shoot >= other.shoot + 2


@pytest.mark.parametrize("format_name", FORMATS)
def test_a_star_who_missed_half_the_season_plays(format_name):
    assert "Ives Quenneby" in playing(imported("tables/star-benched.csv")[0], format_name)


def test_a_line_up_has_someone_to_handle_the_ball_and_someone_to_rebound():
    scorers = [season(f"Scorer {n}", made=12 - n, shots=18) for n in range(5)]
    [team] = rated(*scorers, season("Passer", assists=7), season("Big", rebounds=10)).values()
    assert playing(team, "duel") == ["Scorer 0"]
    assert set(playing(team, "street")) == {"Scorer 0", "Passer", "Big"}
    assert set(playing(team, "pro")) == {"Scorer 0", "Scorer 1", "Scorer 2", "Passer", "Big"}


def test_one_great_night_takes_nobody_s_place():
    [team] = rated(*squad("Kites"), season("Comet", games=1, times=2.5)).values()
    assert "Comet" not in playing(team, "pro")


def test_a_star_with_few_minutes_is_not_the_one_left_out():
    players = [season(f"Player {n}") for n in range(20)] + [season("Star", games=20, times=1.8)]
    left_out = []
    [team] = teams_of(players, lambda cause, names: left_out.extend(names))
    assert (playing(team, "duel"), left_out) == (["Star"], ["Player 9"])


@pytest.mark.parametrize("options", [{}, {"scale": 0.67, "games": 30}], ids=["pro", "college"])
def test_a_line_up_is_worth_its_team_s_margin(options):
    teams = rated(*league(**options))
    good, fair, poor = (teams[name].basis.margin for name in ("Good", "Fair", "Poor"))
    assert good > fair + 3 > poor + 6
    assert good + fair + poor == pytest.approx(0, abs=0.2)
    for team in teams.values():
        assert street_worth(team) == pytest.approx(STRETCH * team.basis.margin, abs=4)


def test_a_margin_is_points_less_two_for_each_possession_without_a_stop():
    # 10 more rebounds a game are 20 points, shared between the two teams, in 90 of 100 games.
    players = [season(f"{n}", "A", 90, rebounds=5.4) for n in range(10)]
    teams = rated(*players, *(season(f"{n}", "B", 90) for n in range(10)))
    assert [team.basis.margin for team in teams.values()] == [9, -9]


def test_a_traded_player_counts_toward_the_margin_only_for_his_time_there():
    def margin(share):
        star = season("Star", "Fair", made=7)
        star = replace(star, team_minutes=share * star.totals["minutes"])
        return rated(*league(), star)["Fair"].basis.margin

    assert margin(0) == rated(*league())["Fair"].basis.margin < margin(0.5) < margin(1)


def test_one_team_s_page_is_as_strong_as_its_box_score():
    good, fair, poor = (
        street_worth(rated(*league()[n : n + 10]).popitem()[1]) for n in (0, 10, 20)
    )
    assert good > 4 > fair > -4 > poor


def test_a_few_players_of_each_team_are_rated_on_their_own_figures():
    teams = rated(*squad("Stars", 5, scale=1.3), *squad("Reserves", 5, scale=0.6))
    stars, reserves = teams["Stars"], teams["Reserves"]
    assert stars.basis == reserves.basis
    assert stars.basis.margin is None
    assert street_worth(stars) > 10
    assert fmean(map(street_worth, teams.values())) == pytest.approx(0, abs=3)


def test_a_team_of_average_players_is_worth_a_built_in_one():
    [team] = imported("league-average.csv")
    assert street_worth(team) == pytest.approx(0, abs=3)


def test_names_change_no_rating_or_line_up():
    def by_figures(players):
        teams = rated(*players).values()
        return {t.basis.margin: [(p.number, p.ratings) for p in t.players] for t in teams}

    renamed = [replace(p, name=f"{99 - n}", team=p.team[::-1]) for n, p in enumerate(league())]
    assert by_figures(renamed[::-1]) == by_figures(league())


def test_what_a_table_does_not_record_makes_nobody_poor_at_it():
    [team] = rated(*squad("Kites", steals=0, blocks=0, turnovers=0)).values()
    regular = round(8 + team.basis.adjustment + 0.001)
    assert {(player.steal, player.block) for player in team.players} == {(regular, regular)}
    assert street_worth(team) == pytest.approx(0, abs=4)


@pytest.mark.parametrize(
    "players",
    [
        [season("Alone")],
        [season("Idle", games=0), season("Busy")],
        [season(f"{n}", times=0, minutes=0.1) for n in range(10)],
        [season(f"{n}", times=12, minutes=60, games=2000) for n in range(10)],
        squad("Kites", threes=0, threes_made=0, free_throws=0, free_throws_made=0),
    ],
)
def test_an_odd_table_still_gives_a_whole_team(players):
    [team] = rated(*players).values()
    assert {player.name for player in team.players} == {player.name for player in players}
