"""How near `balance` comes, and at what cost: python benchmarks/balance.py [--seeds N] [NAME...]

Each request is searched on two cores. Its first setup is then played again by `simulate`, under a
seed that the search never used.
"""

import argparse
import json
import os
import subprocess
import sys
import time

from tabulate import tabulate

from modtool.balance.target import Target

REQUESTS = {
    "hell": ["--players", "19", "--keep", "Devil, Demon, Fortune Teller"],
    "devil": ["--players", "19", "--keep", "Devil"],
    "pyro": ["--players", "19", "--keep", "Pyromancer, Witch"],
    "flute": ["--players", "19", "--keep", "Flute Player"],
    "vampire": ["--players", "19", "--rules", "v21", "--keep", "Vampire, Huntress"],
    "v21": ["--players", "19", "--rules", "v21", "--keep", "Witch, Cleric, Alpha Wolf"],
    "mafia": ["--players", "19", "--rules", "mafia", "--target", "Town 45%, Mafia 55%"],
    "small": ["--players", "9", "--rules", "mafia", "--keep", "Cop"],
}


def modtool(*words):
    command = [sys.executable, "-m", "modtool", *words, "--jobs", "2", "--format", "json"]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def cpu_seconds():
    return os.times().children_user + os.times().children_system


def measured(name, seed, games):
    began, cpu = time.perf_counter(), cpu_seconds()
    answer = modtool("balance", *REQUESTS[name], "--seed", str(seed))
    seconds, cpu = time.perf_counter() - began, cpu_seconds() - cpu
    best = answer["setups"][0]
    setup = ("--roles", best["roles"], "--rules", answer["rules"])
    again = modtool("simulate", *setup, "--games", str(games), "--seed", f"check {seed}")
    rates = {team: again["teams"][team]["rate"] for team in answer["target"]}
    gap = Target(tuple(rates), answer["target"]).gap(rates)
    print(f"{name}: {best['roles']}: {rates}", file=sys.stderr)
    gaps = ", ".join(f"{100 * each['gap']:.1f}" for each in answer["setups"])
    return [name, seed, answer["games"], seconds, cpu, gaps, 100 * gap]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(REQUESTS))
    parser.add_argument("--seeds", type=int, default=1)
    parser.add_argument("--games", type=int, default=10_000, help="of the independent check")
    asked = parser.parse_args()
    rows = [
        measured(name, seed, asked.games)
        for name in asked.names or REQUESTS
        for seed in range(1, asked.seeds + 1)
    ]
    heads = ["Request", "Seed", "Games", "Seconds", "CPU seconds", "Points off", "In the check"]
    print(tabulate(rows, heads, floatfmt=".1f"))
