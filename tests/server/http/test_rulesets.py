import codecs
import json

FILE = codecs.BOM_UTF8 + "# Règles\r\n[Published]\r\nGuarded_Target = 27\r\n".encode()


def imported(browser):
    sent = browser.http.post("rulesets/import", content=FILE, params={"name": "Règles.toml"})
    return sent.json()["id"]


def changed(changes):
    return [(change["key"]["key"], change["value"]) for change in changes]


def test_a_ruleset_is_imported_edited_exported_and_deleted(ann, bob):
    id_ = imported(ann)
    [found] = ann.get("rulesets")["stored"]
    assert (found["name"], changed(found["changes"])) == ("Règles", [("guarded_target", 27)])
    assert bob.get("rulesets")["stored"] == []
    found["rules"]["pass"]["bonus"] = -2
    ann.http.put(f"rulesets/{id_}", json={"name": "Ours", "rules": found["rules"]})
    exported = ann.http.get(f"rulesets/{id_}/export").content
    bob.http.post("rulesets/import", content=exported)
    assert bob.get("rulesets")["stored"][0]["rules"] == found["rules"]
    ann.http.delete(f"rulesets/{id_}")
    assert ann.refused("games", rules=id_)[0] == 404


def test_a_wrong_ruleset_is_refused_with_its_key(ann):
    rules = ann.get("rulesets")["default"]
    rules["setup"]["ball_distance"] = 20
    status, said = ann.refused("rulesets", name="Far", rules=rules)
    assert (status, ann.get("rulesets")["stored"]) == (422, [])
    assert "setup.ball_distance: leaves no hex to set up on; it can be at most 14" in said


def test_both_coaches_see_the_differences_and_the_games_own_numbers(ann, bob):
    id_ = imported(ann)
    game = ann.new_game(rules=id_, invitation={})
    ann.http.delete(f"rulesets/{id_}")
    for coach in (ann, bob):
        assert changed(coach.get(game)["game"]["rule_changes"]) == [("guarded_target", 27)]
        assert "27" in skill_target(coach.get(f"{game}/rules"))
    assert "27" not in skill_target(ann.get("rules"))


def skill_target(chapters):
    return json.dumps([r for chapter in chapters for r in chapter["rules"] if r["id"] == "P3"])


def test_a_ruleset_under_which_nobody_can_score_is_kept_with_a_warning(ann, bob):
    file = b"clock.half_court = 1\nshot.by_distance = [0, 0]"
    sent = ann.http.post("rulesets/import", content=file).json()
    (warning,), id_ = sent["warnings"], sent["id"]
    assert warning.startswith("Nobody can score")
    [found] = ann.get("rulesets")["stored"]
    assert found["warnings"] == ann.get(f"rulesets/{id_}/warnings")["warnings"] == [warning]
    assert ann.get(ann.new_game(rules=id_))["game"]["rule_warnings"] == [warning]
    assert bob.http.get(f"rulesets/{id_}/warnings").status_code == 404
    found["rules"]["clock"]["half_court"] = 2
    ann.http.put(f"rulesets/{id_}", json={"name": "Ours", "rules": found["rules"]})
    assert ann.get(f"rulesets/{id_}/warnings") == {"warnings": []}
