#!/usr/bin/python3
"""Learns to battle by playing itself through liblanternwild, and then plays the greedy rule.

Usage: learn.py [BATTLES]. It needs only Python's own modules.

Each choice is described by a few numbers from the view, and its score is their weighted sum. Choices are drawn by
softmax, and the weights follow the gradient of what happened over the next few rounds (REINFORCE).
"""
import ctypes
import json
import math
import random
import sys
from collections import defaultdict
from typing import Any

Map = dict[str, Any]
Features = dict[str, float]
RATE, DISCOUNT, TEST_BATTLES = 0.15, 0.8, 1000

lw = ctypes.CDLL("liblanternwild.so.0")
HANDLE, INT, TEXT = ctypes.c_void_p, ctypes.c_int, ctypes.c_char_p
for function, result, *arguments in [
    (lw.lw_rules_load, HANDLE, TEXT, HANDLE), (lw.lw_fight_start, HANDLE, HANDLE, TEXT, HANDLE),
    (lw.lw_fight_next_seat, INT, HANDLE), (lw.lw_fight_view, HANDLE, HANDLE, INT, HANDLE),
    (lw.lw_fight_choose, ctypes.c_bool, HANDLE, INT, INT, HANDLE), (lw.lw_fight_result, TEXT, HANDLE, INT),
    (lw.lw_value_json, TEXT, HANDLE, TEXT), (lw.lw_value_free, None, HANDLE), (lw.lw_fight_free, None, HANDLE),
]:
    function.restype, function.argtypes = result, arguments
rules = lw.lw_rules_load(None, None)
weights: Features = defaultdict(float)
squares: Features = defaultdict(float)  # of each weight's gradients so far, which set its pace


def view_of(fight: int, seat: int) -> Map:
    value = lw.lw_fight_view(fight, seat, None)
    view: Map = json.loads(lw.lw_value_json(value, b""))
    lw.lw_value_free(value)
    return view


def describe(view: Map, choice: Map, forecast: Map) -> Features:
    you, foe, attack = view["you"], view["foe"], view["forecasts"][0]
    kind = choice.get("item", choice["action"]) if you["hp"] > 0 else "replace"
    danger = min(1, attack.get("threat", 0) / max(1, you["hp"]))
    features = {kind: 1, f"{kind} danger": danger, f"{kind} doomed": danger == 1, f"{kind} first": "first" in attack,
                f"{kind} foe's health": foe["hp"] / foe["max_hp"]}
    if "least" in forecast:
        features["damage"] = 3 * min(forecast["least"], foe["hp"]) / foe["max_hp"]
        features[f"{kind} fells"] = forecast["least"] >= foe["hp"]
        features[forecast.get("effect", "no effect")] = features[forecast.get("status", "no status")] = 1
    if "slot" in choice:
        *_, hp, _ = view["team"][choice["slot"]]
        features[f"{kind} deals"] = min(1, forecast.get("deals", 0) / max(1, foe["hp"]))
        features[f"{kind} takes"] = min(1, forecast.get("takes", 0) / hp)
    return features


def decide(view: Map, boldness: float) -> tuple[int, list[Features], list[float]]:
    """Returns a choice, and each choice's features and chance. The last choice, to forfeit, is left out."""
    options = [describe(view, *pair) for pair in zip(view["choices"][:-1], view["forecasts"])]
    scores = [boldness * sum(weights[name] * size for name, size in option.items()) for option in options]
    odds = [math.exp(score - max(scores)) for score in scores]
    return random.choices(range(len(odds)), odds)[0], options, [odd / sum(odds) for odd in odds]


def strength(view: Map) -> float:
    """A creature that stands is worth more than its HP."""
    return float(sum(0.5 + hp / max_hp for *_, hp, max_hp in view["team"] if hp > 0))


def practise(seed: int) -> None:
    fight = lw.lw_fight_start(rules, json.dumps({"seed": seed, "opponent": "player"}).encode(), None)
    turns = []
    while True:
        views = [view_of(fight, seat) for seat in (0, 1)]
        decisions = {seat: decide(view, 1) for seat, view in enumerate(views) if view["choices"]}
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
            for index, (option, chance) in enumerate(zip(options, chances)):
                push = (-gain if seat else gain) * ((index == choice) - chance)
                for name, size in option.items():
                    gradient[name] += push * size
    for name, slope in gradient.items():
        squares[name] += slope * slope
        weights[name] += RATE * slope / math.sqrt(1 + squares[name])


def share_won() -> float:
    """Against the greedy rule, with parties that practice has not seen."""
    wins = 0
    for seed in range(TEST_BATTLES):
        fight = lw.lw_fight_start(rules, json.dumps({"seed": 10**9 + seed, "opponent": "greedy"}).encode(), None)
        while lw.lw_fight_next_seat(fight) == 0:
            lw.lw_fight_choose(fight, 0, decide(view_of(fight, 0), 3)[0], None)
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
