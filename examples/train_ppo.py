"""Trains sb3-contrib's MaskablePPO to play `duel`, and prints its learning curve.

It needs `pip install ".[rl]" sb3-contrib`. docs/reinforcement-learning.md has a run's results.
"""

import argparse
import time
from functools import partial

import torch
from relative_duel import RelativeDuel
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.evaluation import evaluate_policy
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.vec_env import VecEnv

ENVIRONMENTS = 32
TEST_SEED = 1_000_000_000  # far from those of training


def courts(seed: int, **options: str) -> VecEnv:
    """Environments that step together, so that the network decides for all of them at once."""
    return make_vec_env(partial(RelativeDuel, **options), ENVIRONMENTS, seed=seed)


def share_won(model: MaskablePPO, games: int, seed: int, **options: str) -> float:
    """In whole games."""
    rewards, _ = evaluate_policy(model, courts(seed, **options), games, return_episode_rewards=True)
    return rewards.count(1) / games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=192_000, help="how long to train")
    parser.add_argument("--checks", type=int, default=5, help="points on the curve, after 0")
    parser.add_argument("--games", type=int, default=400, help="for each opponent at each point")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--save", default="duel_ppo.zip", help="where to keep the policy")
    given = parser.parse_args()

    torch.set_num_threads(1)  # the network is too small to gain from more
    torch.distributions.Distribution.set_default_validate_args(False)  # those checks are slow
    model = MaskablePPO(
        "MlpPolicy",
        courts(given.seed, opponent="rookie", episode="possession", reward="points"),
        learning_rate=1e-3,
        n_steps=125,
        batch_size=500,
        n_epochs=4,
        gamma=1.0,  # a basket is worth the same in any second
        gae_lambda=0.8,
        ent_coef=0.01,
        policy_kwargs={"net_arch": [64, 64], "activation_fn": torch.nn.ReLU},
        seed=given.seed,
        device="cpu",
    )

    print("    steps  CPU minutes  beats random  beats rookie")
    test_seed = TEST_SEED + ENVIRONMENTS * given.seed
    doubling = [given.steps // 2**halvings for halvings in reversed(range(given.checks))]
    for steps in [0, *doubling]:
        model.learn(steps - model.num_timesteps, reset_num_timesteps=False)
        model.save(given.save)
        won = [share_won(model, given.games, test_seed, opponent=o) for o in ("random", "rookie")]
        minutes = time.process_time() / 60
        print(f"{model.num_timesteps:9,} {minutes:12.1f} {won[0]:13.1%} {won[1]:13.1%}", flush=True)


if __name__ == "__main__":
    main()
