#!/usr/bin/python3
"""Registers on a loopback server, catches a creature, and battles another player.

Usage: bot.py PORT NAME [FOE]. With FOE it challenges; without, it waits to be challenged.
"""
import secrets
import socket
import sys
import time
from typing import Any

import msgpack  # type: ignore

Map = dict[str, Any]
STEPS = {"north": (0, -1), "south": (0, 1), "east": (1, 0), "west": (-1, 0)}


class Refusal(Exception):
    """Its arguments are the error's code and message."""


class Game:
    """A connection, and the latest event of each name."""

    def __init__(self, port: int) -> None:
        self.socket = socket.create_connection(("127.0.0.1", port))
        self.frames = msgpack.Unpacker(self.socket.makefile("rb", buffering=0), read_size=65536)
        self.latest: dict[str, Map] = {}

    def receive(self) -> list[Any]:
        frame: list[Any] = self.frames.unpack()
        if frame[0] == 2:
            self.latest[frame[1]] = frame[2][0]
        return frame

    def call(self, method: str, **params: object) -> Map:
        # One call is in flight at a time, so its id can always be 1.
        self.socket.sendall(msgpack.packb([0, 1, method, [params]]))
        while (frame := self.receive())[0] != 1:
            pass
        error, result = frame[2:]
        if error and error["code"] == "rate_limited":
            time.sleep(error["retry_after_ms"] / 1000)
            return self.call(method, **params)
        if error:
            raise Refusal(error["code"], error["message"])
        return dict(result)

    def take(self, event: str) -> Map:
        while event not in self.latest:
            self.receive()
        return self.latest.pop(event)


def way_to_the_wild(area: Map, start: tuple[int, int]) -> str:
    """The first step toward the nearest wild ground or, on a map with none, the nearest exit."""
    kinds = {tile["symbol"]: tile["ground"] for tile in area["legend"]}
    ground = {(x, y): kinds[symbol] for y, row in enumerate(area["rows"]) for x, symbol in enumerate(row)}
    goal = "wild" if "wild" in ground.values() else "exit"
    ground.update({(door["x"], door["y"]): "exit" for door in area["exits"]})
    ground.update({(person["x"], person["y"]): "solid" for person in area["people"]})
    ground.pop(start)
    queue = [(start, "")]
    for (x, y), first in queue:
        for direction, (dx, dy) in STEPS.items():
            kind = ground.pop((x + dx, y + dy), "solid")
            if kind == goal:
                return first or direction
            if kind == "open":
                queue.append(((x + dx, y + dy), first or direction))
    sys.exit("There is no way to wild ground.")


def choose(view: Map) -> Map:
    """Throws the likeliest lantern if it can, and otherwise takes the first choice, which is to attack."""
    choices: list[Map] = view["choices"]
    return max(choices, key=lambda choice: int(choice.get("odds", 0)))


def fight(game: Game) -> Map:
    while "result" not in (view := game.take("battle.update")):
        if view["choices"]:
            game.call("battle.choose", id=view["id"], turn=view["turn"], choice=choose(view))
    return view


def catch(game: Game) -> str:
    area: Map = {}
    while game.call("trainer.get")["lanterns"]:
        place = game.call("world.get")
        # A call's events come before its reply, so a step that starts a battle has already said so.
        while "battle.update" not in game.latest:
            if area.get("key") != place["map"]:
                area = game.call("content.map", key=place["map"])
            place = game.call("world.step", direction=way_to_the_wild(area, (place["x"], place["y"])))
        if (view := fight(game))["result"] == "caught":
            return str(view["foe"]["name"])
    sys.exit("The lanterns have run out.")


def meet(game: Game, foe: str | None) -> None:
    """Returns once a battle has begun. The other player may be away or busy for a while."""
    while True:
        try:
            if foe:
                game.call("challenge.send", to=foe)
            while (challenge := game.take("challenge.update"))["state"] == "open":
                if not foe:
                    game.call("challenge.accept", **{"from": challenge["from"]})
            if challenge["state"] == "accepted":
                return
        except Refusal as refusal:
            if refusal.args[0] not in ("not_found", "in_fight"):
                raise
        time.sleep(1)


def main(port: str, name: str, foe: str | None = None) -> None:
    game = Game(int(port))
    game.call("hello", protocol=1)
    game.call("account.register", name=name, password=secrets.token_hex(16))
    game.call("trainer.create", starter="fire", rival="Tamsin")
    print(f"{name} caught {catch(game)}.", flush=True)
    meet(game, foe)
    view = fight(game)
    print(f"{name} {view['result']} against {view['foe']['trainer']}.")


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    main(*sys.argv[1:])
