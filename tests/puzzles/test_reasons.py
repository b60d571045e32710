from hexhoops.puzzles import goal, reason, reply_to, solve, title

from helpers.tabletop import board


def why(state, *lines):
    solution = solve(state)
    return reason(state, solution, solution.choice(lines))


def test_a_facing_that_lets_a_defender_guard():
    state = board(h1="H5 speed=2", a1="L3 speed=2", shot_clock=1).play("step H4").state
    assert why(state, "shot NE").startswith(
        "A defender Guards from 2 hexes inside the Field of Vision, but only from 1 outside it. "
        "Facing NW turns it away from {a1}. With the best choice, {h1} shoots a two from H4, "
        "unguarded"
    )


def test_block_or_guard_goes_by_the_blocker():
    def shot(block):
        return board(h1="H3", a1=f"H4 block={block}", shot_clock=1).play("shot N").state

    test = "{a1} passes his BBIQ test 55% of the time, and then sets a Skill Target of d20 +"
    assert why(shot(20), "hold").startswith(f"This is the time to Block. {test} 20")
    assert why(shot(2), "block a1 H4").startswith(
        f"The Block is the worse bet. {test} 2, while a Guard makes it 24 for certain."
    )


def test_a_steal_is_told_with_its_odds_and_the_reply_to_it():
    table = board(h1="H6 speed=2 hand=14", a1="H5 speed=2 steal=20 defensive_bbiq=20", shot_clock=2)
    state = table.play("dribble N").state
    solution = solve(state)
    assert title(state, solution.best).startswith("{a1} tries a Steal from")
    # His d20 + 20 beats a d20 + 16 in 280 of 400 throws.
    assert "{h1} gets by 35% of the time (65% stolen)" in why(state, "hold")
    assert reply_to(state, solution.best).text.startswith("If he gets by, {h1} ")


def test_a_grab_is_told_with_the_chance_of_the_ball():
    state = (
        board(h1="G3", a1="H6", shot_clock=1, off_balance={"a1": 1}).play("shot N; 8; 4; 3").state
    )
    text = why(state, "leave h1")
    assert text.startswith("{h1} has one chance, and it is worth taking.")
    assert "{home} get the ball 55% of the time" in text
    assert text.endswith("With yours, {home} do not get the ball back.")


def test_the_facing_is_explained_when_another_hex_was_chosen_too():
    state = board(h1="H5 speed=2", a1="L3 speed=2", shot_clock=1).state
    solution = solve(state)
    wrong = [choice for choice in solution.choices if not solution.is_right(choice)]
    assert all(reason(state, solution, choice).count("Field of Vision") == 1 for choice in wrong)


def test_leaving_the_ball_is_told_with_where_it_goes():
    state = board(h1="J7", a1="G6 rebound=1", shot_clock=1).play("shot N; hold; 8; 4; 4").state
    assert why(state, "grab a1 rebound").startswith(
        "The ball will stop on H7, and {a1}’s team is likelier to get it if he lets it go"
    )


def test_the_better_of_two_blockers_is_named():
    table = board(h1="H4", a1="G3 block=20", a2="I3 block=15", shot_clock=1).play("shot N")
    assert why(table.state, "block a2 I3").startswith("{a1}’s Block is a better bet than {a2}’s.")


def test_a_last_answer_that_changes_nothing_is_a_hold():
    state = board(h1="H7", a1="C9", a2="K5 block=1", shot_clock=1).state
    solution = solve(state)
    replies = [reply_to(state, choice) for choice in solution.choices]
    for reply in filter(None, replies):
        answers = solve(reply.before)
        assert (reply.text == "{away} hold") == (answers.choice(["hold"]).value == answers.value)


def test_a_shot_that_nobody_can_answer_has_no_reply():
    state = board(h1="H3", a1="H4", shot_clock=1, off_balance={"a1": 2}).state
    solution = solve(state)
    assert reply_to(state, solution.best) is None
    assert "unguarded" in reason(state, solution, solution.best)


def test_where_all_choices_are_equal_it_says_so():
    state = board(h1="H22", a1="H4", shot_clock=1).state
    assert why(state, "hold") == "Every choice is worth the same: {home} get no Shot away in time."


def test_the_goal_warns_when_the_score_could_matter():
    far, near = (board(h1="H3", a1="H4", score=[0, points]).state for points in (17, 18))
    assert goal(far, 2).startswith(
        "Get {home} the most expected points in this second and the next"
    )
    assert goal(near, 2) == f"{goal(far, 2)} It counts points, not the chance to win."
