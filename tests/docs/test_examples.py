"""The wrapper that the training example learns through. The training itself needs PyTorch."""

import runpy

import numpy as np
import pytest

from hexhoops import View

from helpers.pages import ROOT


@pytest.fixture(scope="module")
def example():
    return runpy.run_path(str(ROOT / "examples" / "relative_duel.py"))


def test_the_relative_actions_are_the_legal_ones_and_the_distances_true(example):
    court, random = example["RelativeDuel"](), np.random.default_rng(1)
    (observation, _), decisions = court.reset(seed=1), set()
    assert court.action_space.n == 257
    for _ in range(400):
        view, legal = View(court.unwrapped.game), np.flatnonzero(court.action_masks())
        decisions.add(view.decision)
        assert len(legal) == len(view.legal_actions())
        assert court.observation_space.contains(observation)
        here, there = view.positions["h1"], view.positions["a1"]
        distances = [view.distance(here, other) for other in (view.hoop, there, view.ball)]
        wanted = distances[:2] if view.ball_handler else distances
        assert 3 * observation[-7::3][: len(wanted)] == pytest.approx(wanted)
        observation, _, terminated, _, info = court.step(random.choice(legal))
        assert "illegal_action" not in info
        if terminated:
            observation, _ = court.reset()
    assert decisions >= {"offense", "skill", "defense", "follow_up", "chase"}
