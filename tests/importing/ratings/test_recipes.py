import pytest

from hexhoops.formats.teams import RATING_RANGES
from hexhoops.importing import teams_from_statistics
from hexhoops.importing.ratings.recipes import RECIPES, workings
from hexhoops.importing.ratings.worth import weights

from helpers.bad_input import SAMPLES

TEAMS = teams_from_statistics("file", (SAMPLES / "rosters/reference-style.csv").read_bytes()).teams
DOCS = (SAMPLES.parents[1] / "docs" / "ratings.md").read_text("utf-8").replace("−", "-")


@pytest.mark.parametrize(
    ("rating", "surname"),
    [
        ("passing", "Vukelić"),
        ("shoot", "O'Hallaran"),
        ("steal", "Adjetey"),
        ("block", "Şentepe"),
        ("rebound", "Şentepe"),
    ],
)
def test_the_best_at_each_skill_stands_alone(rating, surname):
    players = [player for team in TEAMS for player in team.players]
    best = max(getattr(player, rating) for player in players)
    assert [player.surname for player in players if getattr(player, rating) == best] == [surname]


def test_two_perfect_games_make_no_star():
    *regulars, lindqvarn = TEAMS[0].players
    assert lindqvarn.surname == "Lindqvarn"
    for name in RATING_RANGES:
        assert lindqvarn.model_dump()[name] < max(each.model_dump()[name] for each in regulars)


def test_what_a_team_keeps_adds_up_to_each_rating():
    for team in TEAMS:
        for player in team.players:
            for working in workings(player.statistics, team.basis):
                total = working.start + working.adjustment + sum(t.adds for t in working.terms)
                assert working.result == player.model_dump()[working.rating]
                assert abs(min(total, 20) - working.result) <= 0.5


def test_the_docs_give_each_recipe_and_worth():
    for name, (start, measures) in RECIPES.items():
        leads = ", ".join(f"{key.replace('_', ' ')} {n:+g}" for key, n in measures.items())
        assert f"| `{name}` | {start:g} | {leads} |" in DOCS
        assert "| `{}` | {best} | {others} |".format(name, **weights()[name]) in DOCS
