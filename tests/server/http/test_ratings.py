from helpers.bad_input import SAMPLES

LEAGUE = (SAMPLES / "tables" / "star-benched.csv").read_bytes()


def imported(browser):
    return browser.http.post("teams/import", content=LEAGUE).json()["teams"]


def test_the_workings_of_a_stored_player_give_his_ratings(ann):
    team = imported(ann)[0]["team"]
    star, basis = team["players"][0], team["basis"]
    workings = ann.post("ratings/workings", statistics=star["statistics"], basis=basis)
    assert [each["result"] for each in workings] == [star[each["rating"]] for each in workings]
    [rebounds] = next(each["terms"] for each in workings if each["rating"] == "rebound")
    assert (rebounds["own"], rebounds["regular"]) == (3.3, basis["regular"]["rebounds"])
    wrong = star["statistics"] | {"rebounds": -1}
    status, said = ann.refused("ratings/workings", statistics=wrong, basis=basis)
    assert (status, "rebounds" in said) == (422, True)
