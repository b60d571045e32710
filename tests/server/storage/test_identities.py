"""A coach's name and devices, on both databases and across servers."""

from contextlib import closing

import pytest
import sqlalchemy as sa
from websockets.exceptions import ConnectionClosed

from hexhoops.server.http.site import Site
from hexhoops.server.storage.backup import back_up, restore
from hexhoops.server.storage.locations import open_database

from helpers.visiting import (
    NO_ORDERS,
    PEOPLE,
    Browser,
    ThreadedServer,
    choice_for,
    invited_game,
    on_turn,
)

QUICK = {"identity_seconds": 0.2}


@pytest.fixture
def servers(place):
    with ThreadedServer(**place, **QUICK) as one, ThreadedServer(**place, **QUICK) as other:
        yield one, other


def device_key(browser):
    return browser.post("coach/link")["url"].partition("#")[2]


def done(response):
    assert response.status_code == 204, response.text


def link(host, guest):
    done(guest.http.post("coach/devices", json={"key": device_key(host)}))


def name(browser, text):
    done(browser.http.put("coach", json={"name": text}))


def sign_others_out(browser):
    done(browser.http.delete("coach/devices/others"))


def add_team(browser, name):
    team = browser.get("teams")["built_in"][0]["team"] | {"name": name}
    return browser.post("teams", **team)["id"]


def teams(browser):
    return {each["team"]["name"] for each in browser.get("teams")["stored"]}


def test_linked_devices_both_have_all_that_either_had(shared, ann, bob, eve):
    phone, tablet = Browser(shared), Browser(shared)
    name(ann, "  Ann ")
    name(phone, "Annie")
    link(phone, tablet)
    games = {ann.new_game(), tablet.new_game(), invited_game(bob, phone)}
    add_team(ann, "Desk")
    pocket = add_team(phone, "Pocket")
    leagues = {ann.post("leagues")["id"], phone.post("leagues", kind="club")["id"]}
    link(ann, phone)
    games.add(phone.new_game(home=pocket))
    for device in (ann, phone, tablet):
        assert device.get("coach") == {"name": "Ann", "devices": 3}
        assert set(device.games()) == games
        assert teams(device) == {"Desk", "Pocket"}
        listed = device.get("leagues")["leagues"]
        assert {each["id"] for each in listed if each["is_commissioner"]} == leagues
    assert (eve.games(), eve.get("coach")) == ([], {"name": None, "devices": 1})


def test_a_link_works_once_and_only_on_another_device(ann, bob, eve):
    name(bob, "Bob")
    key = device_key(ann)
    assert device_key(ann) == key
    assert ann.refused("coach/devices", key=key)[0] == 409
    assert eve.refused("coach/devices", key=key[:-1])[0] == 403
    assert bob.post("coach/link/preview", key=key) == {"name": None, "devices": 1}
    done(bob.http.post("coach/devices", json={"key": key}))
    assert ann.get("coach") == {"name": "Bob", "devices": 2}
    assert "used already" in eve.refused("coach/devices", key=key)[1]
    assert device_key(ann) != key


def test_a_link_runs_out_and_is_not_stored(shared, ann, bob):
    key = device_key(ann)
    with shared.services.database.transaction(write=False) as db:
        assert key not in str(db.execute(sa.text("SELECT * FROM devices")).all())
    shared.execute("UPDATE devices SET link_until = link_until - 3601")
    assert "run out" in bob.refused("coach/devices", key=key)[1]
    assert device_key(ann) != key


def test_an_invitation_still_works_once_a_second_device_has_shown_its_own(ann, bob, eve):
    link(ann, bob)
    game = ann.new_game(invitation={})
    sent = ann.key(game, "away")
    bob.key(game, "away")
    eve.post(f"{game}/seat", key=sent)
    assert eve.status(game)["seats"] == ["away"]


def test_opponents_who_turn_out_to_be_one_coach_play_on_and_again(ann, bob):
    game = invited_game(ann, bob)
    link(ann, bob)
    assert ann.play_until(game)["status"]["seats"] == ["home", "away"]
    rematch = "games/" + bob.post(f"{game}/rematch")["id"]
    bob.add_randomness(rematch, "c")
    assert ann.status(rematch)["online"]["started"]


def test_a_signed_out_device_loses_everything_on_every_server(servers):
    one, other = servers
    laptop, phone, friend = Browser(other), Browser(one), Browser(one)
    game = laptop.new_game(coaches=PEOPLE, orders=NO_ORDERS)
    by_link, _ = invited_game(laptop, friend), add_team(laptop, "Mine")
    with laptop.live(game) as live:
        live.next("asked")
        link(laptop, phone)
        with pytest.raises(ConnectionClosed):  # so that the link does not close the next one
            live.next("snapshot")
    seat_key, key = laptop.key(by_link, "home"), device_key(laptop)
    with laptop.live(game) as live:
        choice = choice_for(live.next("asked"))
        sign_others_out(phone)
        assert laptop.refused(f"{game}/play", **choice)[0] == 403
        with pytest.raises(ConnectionClosed):
            live.next("snapshot")
    assert (laptop.games(), teams(laptop), laptop.status(game)["seats"]) == ([], set(), [])
    assert laptop.refused(f"{by_link}/seat", key=seat_key)[0] == 403
    assert laptop.refused("coach/devices", key=key)[0] == 403
    sign_others_out(laptop)
    phone.post(f"{game}/play", **choice)
    assert (set(phone.games()), teams(phone)) == ({game, by_link}, {"Mine"})

    since = laptop.new_game()
    link(phone, laptop)
    assert set(laptop.games()) == {game, by_link, since}


def test_a_device_can_sign_itself_out_unless_it_is_the_last(servers):
    home, library = Browser(servers[0]), Browser(servers[1])
    game = home.new_game()
    link(home, library)
    done(library.http.delete("coach/devices/this"))
    assert home.refused("coach/devices/this", "DELETE")[0] == 409
    assert (home.games(), library.games()) == ([game], [])


def test_a_move_takes_no_query_about_its_coach_and_a_new_device_can_move_at_once(place):
    patient = {"identity_seconds": 600}
    with ThreadedServer(**place, **patient) as one, ThreadedServer(**place, **patient) as other:
        laptop, phone = Browser(one), Browser(one)
        game, statements = laptop.new_game(coaches=PEOPLE, orders=NO_ORDERS), []
        phone.get(game)
        link(laptop, Browser(other, phone.cookie))
        phone.answer(game, laptop.prompt(game))
        asked, engine = phone.prompt(game), one.services.database._engine
        sa.event.listen(engine, "before_cursor_execute", lambda *a: statements.append(a[2]))
        phone.answer(game, asked)
        assert any("UPDATE games" in each for each in statements)
        assert not any("coach" in each for each in statements)


def test_names_show_in_a_game_by_link_and_follow_a_change(servers):
    host, guest, phone = Browser(servers[0]), Browser(servers[1]), Browser(servers[1])
    name(host, "<b>Ann</b>")
    game = invited_game(host, guest)
    assert Browser(servers[1]).status(game)["online"]["names"] == {"home": "<b>Ann</b>"}
    with host.live(game) as live:
        link(phone, guest)
        name(phone, "Bob")
        live.status(lambda status: status["online"]["names"].get("away") == "Bob")
    name(host, "")
    assert host.listed(game)["names"] == {"away": "Bob"}
    assert on_turn(game, host, phone)[0].answer(game)


def test_a_name_is_one_short_line(ann):
    assert "one line" in ann.refused("coach", "PUT", name="A\nB")[1]
    assert "40" in ann.refused("coach", "PUT", name="A" * 41)[1]


def test_what_was_played_privately_follows_a_link_once_the_server_is_shared(place):
    with ThreadedServer(**place, site=Site()) as private:
        desk = Browser(private)
        game, _ = desk.new_game(), add_team(desk, "Desk")
    with ThreadedServer(**place, **QUICK) as server:
        desk, phone = Browser(server, desk.cookie), Browser(server)
        add_team(phone, "Pocket")
        link(phone, desk)
        assert (phone.games(), teams(phone)) == ([game], {"Desk", "Pocket"})
        sign_others_out(phone)
        assert (phone.games(), desk.games(), teams(desk)) == ([game], [], set())


def test_a_backup_keeps_links_and_sign_outs(place, tmp_path):
    with ThreadedServer(tmp_path / "first", **QUICK) as server:
        lost, laptop, phone = Browser(server), Browser(server), Browser(server)
        game = lost.new_game()
        name(lost, "Ann")
        link(lost, laptop)
        sign_others_out(laptop)
        link(laptop, phone)
        back_up(server.services.database, tmp_path / "backup")
    with closing(open_database(**place)) as database, pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path)
        restore(database, tmp_path / "backup")
    with ThreadedServer(**place) as server:
        phone, lost = Browser(server, phone.cookie), Browser(server, lost.cookie)
        assert (phone.get("coach"), phone.games()) == ({"name": "Ann", "devices": 2}, [game])
        assert lost.games() == []
