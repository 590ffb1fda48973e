#!/usr/bin/python3
"""Learns to battle by playing itself through liblanternwild, and then plays the greedy rule.

Usage: learn.py [BATTLES]. It needs only Python's own modules.

Each choice is described by a few numbers from the view, and its score is their weighted sum. Choices are drawn by
softmax, and the weights follow the gradient of what happened over the next few rounds (REINFORCE), with a
small reward for variety.
"""
import ctypes
import json
import math
import random
import sys
from collections import Counter, defaultdict
from typing import Any

Map = dict[str, Any]
Features = dict[str, float]
MOVES = ("attack", "special", "defend")
RATE, DISCOUNT, CURIOSITY, TEST_BATTLES = 0.15, 0.7, 0.02, 1000

lw = ctypes.CDLL("liblanternwild.so.0")
HANDLE, INT, TEXT = ctypes.c_void_p, ctypes.c_int, ctypes.c_char_p
SIGNATURES: list[tuple[Any, ...]] = [
    (lw.lw_rules_load, HANDLE, TEXT, HANDLE), (lw.lw_fight_start, HANDLE, HANDLE, TEXT, HANDLE),
    (lw.lw_fight_next_seat, INT, HANDLE), (lw.lw_fight_view, HANDLE, HANDLE, INT, HANDLE),
    (lw.lw_fight_choose, ctypes.c_bool, HANDLE, INT, INT, HANDLE), (lw.lw_fight_result, TEXT, HANDLE, INT),
    (lw.lw_value_json, TEXT, HANDLE, TEXT), (lw.lw_value_free, None, HANDLE), (lw.lw_fight_free, None, HANDLE),
]
for function, result, *arguments in SIGNATURES:
    function.restype, function.argtypes = result, arguments
rules = lw.lw_rules_load(None, None)
weights: Features = defaultdict(float)
squares: Features = defaultdict(float)  # of each weight's gradients so far, which set its pace


def view_of(fight: int, seat: int) -> Map:
    value = lw.lw_fight_view(fight, seat, None)
    view: Map = json.loads(lw.lw_value_json(value, b""))
    lw.lw_value_free(value)
    return view


def describe(view: Map, choice: Map, forecast: Map, habits: Counter[str]) -> Features:
    you, foe, attack = view["you"], view["foe"], view["forecasts"][0]
    kind = choice.get("item", choice["action"]) if you["hp"] > 0 else "replace"
    features = {kind: 1, f"{kind} health": you["hp"] / you["max_hp"] - 0.5,
                f"{kind} doomed": attack.get("threat", 0) >= you["hp"],
                f"{kind} threat": 3 * attack.get("threat", 0) / you["max_hp"] - 1,
                f"{kind} safe": "hushed" in foe or foe["hp"] <= math.ceil(foe["max_hp"] / 10)}
    for habit in ("special", "defend"):
        features[f"{kind} against {habit}"] = 3 * (habits[habit] + 1) / (habits.total() + 3) - 1
    if "least" in forecast:
        features["damage"] = 5 * (min(forecast["least"], foe["hp"]) - forecast.get("cost", 0)) / foe["max_hp"]
        features[f"{kind} fells"] = forecast["least"] >= foe["hp"]
        features[forecast.get("effect", "no effect")] = features[forecast.get("status", "no status")] = 1
    if "slot" in choice:
        *_, max_hp = view["team"][choice["slot"]]
        features[f"{kind} deals"] = 5 * forecast.get("deals", 0) / foe["max_hp"] - 1.5
        features[f"{kind} takes"] = 5 * forecast.get("takes", 0) / max_hp - 1.5
        features[f"{kind} faster"] = "faster" in forecast
    return features


class Player:
    """One seat of one battle. In practice it leans toward some actions, so that the other has habits to read."""

    def __init__(self, leaning: float, boldness: float) -> None:
        self.leanings = {action: random.gauss(0, leaning) for action in MOVES}
        self.boldness = boldness
        self.habits: Counter[str] = Counter()

    def decide(self, view: Map) -> tuple[int, list[Features], list[float]]:
        """Returns a choice, and each choice's features and chance. The last choice, to forfeit, is left out."""
        self.habits.update(event["kind"] for event in view.get("events", [])
                           if event["side"] == "foe" and event["kind"] in MOVES)
        choices = view["choices"][:-1]
        options = [describe(view, *pair, self.habits) for pair in zip(choices, view["forecasts"])]
        scores = [self.leanings.get(choice["action"], 0) + sum(weights[name] * size for name, size in option.items())
                  for choice, option in zip(choices, options)]
        odds = [math.exp(self.boldness * score) for score in scores]
        return random.choices(range(len(odds)), odds)[0], options, [odd / sum(odds) for odd in odds]


def strength(view: Map) -> float:
    """A creature that stands is worth more than its HP."""
    return float(sum(0.2 + hp / max_hp for *_, hp, max_hp in view["team"] if hp > 0))


def practise(seed: int) -> None:
    fight = lw.lw_fight_start(rules, json.dumps({"seed": seed, "opponent": "player"}).encode(), None)
    players = [Player(leaning=1.2, boldness=1) for _ in range(2)]
    turns = []
    while True:
        views = [view_of(fight, seat) for seat in (0, 1)]
        decisions = {seat: players[seat].decide(view) for seat, view in enumerate(views) if view["choices"]}
        turns.append((strength(views[0]) - strength(views[1]), decisions))
        if not decisions:
            break
        for seat, (choice, _, _) in decisions.items():
            lw.lw_fight_choose(fight, seat, choice, None)
    lw.lw_fight_free(fight)

    gradient: Features = defaultdict(float)
    gain, later_lead = 0.0, turns[-1][0]  # for seat 0
    for lead, decisions in reversed(turns):
        gain, later_lead = later_lead - lead + DISCOUNT * gain, lead
        for seat, (choice, options, chances) in decisions.items():
            surprise = sum(chance * math.log(chance) for chance in chances) - math.log(chances[choice])
            reward = (-gain if seat else gain) + CURIOSITY * surprise
            for index, (option, chance) in enumerate(zip(options, chances)):
                push = reward * ((index == choice) - chance)
                for name, size in option.items():
                    gradient[name] += push * size
    for name, slope in gradient.items():
        squares[name] += slope * slope
        weights[name] += RATE * slope / math.sqrt(1 + squares[name])


def share_won() -> float:
    """Against the greedy rule, from seeds that practice does not use."""
    wins = 0
    for seed in range(TEST_BATTLES):
        fight = lw.lw_fight_start(rules, json.dumps({"seed": 10**9 + seed, "opponent": "greedy"}).encode(), None)
        player = Player(leaning=0, boldness=5)
        while lw.lw_fight_next_seat(fight) == 0:
            lw.lw_fight_choose(fight, 0, player.decide(view_of(fight, 0))[0], None)
        wins += lw.lw_fight_result(fight, 0) == b"won"
        lw.lw_fight_free(fight)
    return wins / TEST_BATTLES


def main(battles: int) -> None:
    random.seed(1)
    print(f"Untrained, it wins {share_won():.1%} of {TEST_BATTLES} battles against greedy.", flush=True)
    for seed in range(battles):
        practise(seed)
    print(f"After {battles} battles against itself, it wins {share_won():.1%}.")


if __name__ == "__main__":
    if len(sys.argv) > 2 or not all(word.isdecimal() for word in sys.argv[1:]):
        sys.exit(__doc__)
    main(int(sys.argv[1]) if sys.argv[1:] else 6000)
