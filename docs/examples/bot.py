#!/usr/bin/python3
"""Joins a server over TLS, catches a creature, and battles another player, carrying on after any restart.

Usage: bot.py ADDRESS NAME [FOE]. With FOE it challenges; without, it waits to be challenged.
ADDRESS is a join address, or a port of this machine. The bot's token is kept in a file in the current folder.
"""
import base64
import hashlib
import os
import secrets
import socket
import ssl
import sys
import time
import urllib.parse
from pathlib import Path
from typing import Any

import msgpack  # type: ignore

Map = dict[str, Any]
STEPS = {"north": (0, -1), "south": (0, 1), "east": (1, 0), "west": (-1, 0)}


class Refusal(Exception):
    """Its arguments are the error's code and message."""


class Moved(Exception):
    """Its argument is the HOST:PORT of another server of the same world."""


def enter(der: bytes) -> tuple[int, int]:
    """Where the contents of the first DER value begin and end."""
    count = der[1] - 128 if der[1] > 127 else 0
    return 2 + count, 2 + count + (int.from_bytes(der[2:2 + count], "big") if count else der[1])


def fingerprint_of(certificate: bytes) -> str:
    """The ssl module does not give the public key, so this steps over the fields that come before it."""
    signed = certificate[enter(certificate)[0]:]
    fields = signed[enter(signed)[0]:]
    for _ in range(6 if fields[0] == 0xA0 else 5):  # the version may be left out
        fields = fields[enter(fields)[1]:]
    return base64.b32encode(hashlib.sha256(fields[:enter(fields)[1]]).digest()).decode().lower()[:26]


def dial(host: str, port: int, fingerprint: str, first_host: str) -> ssl.SSLSocket:
    """A fingerprint decides alone. Without one, an authority must vouch for any machine but this one.

    After a move it must vouch for the name that the bot began with, since the new one is only a server's word.
    """
    context = ssl.create_default_context()
    if fingerprint or {host, first_host} <= {"127.0.0.1", "::1", "localhost"}:
        context.check_hostname = False
        context.verify_mode = ssl.CERT_NONE
    try:
        secured = context.wrap_socket(socket.create_connection((host, port), timeout=10), server_hostname=first_host)
    except ssl.SSLCertVerificationError:
        sys.exit("The server cannot be verified. Use its whole join address, with the fingerprint.")
    if fingerprint and fingerprint != fingerprint_of(secured.getpeercert(binary_form=True) or b""):
        sys.exit("The server's key is not the one in the address.")
    secured.settimeout(None)
    secured.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    return secured


class Game:
    """An account on a server, its present connection, and the latest event of each name."""

    def __init__(self, address: str, name: str) -> None:
        parts = urllib.parse.urlsplit("//" + (f"127.0.0.1:{address}" if address.isdigit() else address.lower()))
        self.host, self.port = parts.hostname or "", parts.port or 7451
        self.secret, self.fingerprint = parts.path[1:], parts.fragment
        # If the reply is lost, registering again with the same password and op logs in.
        self.credentials = {"name": name, "password": secrets.token_hex(16), "op": secrets.token_hex(8)}
        self.token_file = Path(urllib.parse.quote(f"{name}@{self.host}-{self.port}.token", safe="@"))
        self.latest: dict[str, Map] = {}
        self.has_connected = self.is_in_battle = False

    def connect(self, moved_to: str) -> None:
        self.latest.clear()
        place = urllib.parse.urlsplit("//" + moved_to)
        self.socket = dial(place.hostname or self.host, place.port or self.port, self.fingerprint, self.host)
        self.frames = msgpack.Unpacker(self.socket.makefile("rb", buffering=0), read_size=65536)
        self.call("hello", protocol=1)
        self.has_connected = True
        if self.token_file.exists():
            session = self.call("account.resume", token=self.token_file.read_text().strip())
        else:
            session = self.call("account.register", invitation=self.secret, **self.credentials)
            os.umask(0o077)
            self.token_file.write_text(session["token"])
        if not session["has_trainer"]:
            self.call("account.declare_bot")
            self.call("trainer.create", starter="fire", rival="Tamsin")
        if self.is_in_battle:  # it may have ended meanwhile
            self.latest["battle.update"] = self.call("battle.get")

    def receive(self) -> list[Any]:
        frame: list[Any] = self.frames.unpack()
        if frame[0] == 2:
            self.latest[frame[1]] = frame[2][0]
        farewell = self.latest.get("session.closed")
        if farewell and farewell["reason"] == "moved":
            raise Moved(farewell["address"])
        if farewell and farewell["reason"] not in ("stopping", "too_slow", "server_full"):
            sys.exit(farewell["message"])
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
        if error and error["code"] == "moved":
            raise Moved(error["address"])
        if error:
            raise Refusal(error["code"], error["message"])
        return dict(result)

    def take(self, event: str) -> Map:
        while event not in self.latest:
            self.receive()
        return self.latest.pop(event)


def way_to_the_wild(area: Map, start: tuple[int, int], visits: list[str]) -> str:
    """The first step toward the nearest wild ground or, on a map with none, the least visited map beside it."""
    kinds = {tile["symbol"]: tile["ground"] for tile in area["legend"]}
    ground = {(x, y): kinds[symbol] for y, row in enumerate(area["rows"]) for x, symbol in enumerate(row)}
    goal = "wild" if "wild" in ground.values() else "exit"
    fewest = min((visits.count(door["map"]) for door in area["exits"]), default=0)
    for door in area["exits"]:
        ground[door["x"], door["y"]] = "exit" if visits.count(door["map"]) == fewest else "solid"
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
        game.is_in_battle = view["kind"] == "battle"
        if view["choices"]:
            game.call("battle.choose", id=view["id"], turn=view["turn"], choice=choose(view))
    return view


def catch(game: Game) -> str:
    area: Map = {}
    visits: list[str] = []
    while game.call("trainer.get")["lanterns"]:
        place = game.call("world.get")
        # A call's events come before its reply, so a step that starts a battle has already said so.
        while "battle.update" not in game.latest:
            if area.get("key") != place["map"]:
                area = game.call("content.map", key=place["map"])
                visits.append(area["key"])
            place = game.call("world.step", direction=way_to_the_wild(area, (place["x"], place["y"]), visits))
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


def play(game: Game, name: str, foe: str | None) -> Map:
    """Goes on from wherever the server has the bot, so that it can begin again after a lost connection."""
    if "battle.update" in game.latest and (view := fight(game))["kind"] == "battle":
        return view
    if len(game.call("trainer.get")["party"]) == 1:
        print(f"{name} caught {catch(game)}.", flush=True)
    print(f"{name} is ready to battle.", flush=True)
    meet(game, foe)
    return fight(game)


def main(address: str, name: str, foe: str | None = None) -> None:
    game = Game(address, name)
    moved_to = ""
    while True:
        try:
            game.connect(moved_to)
            view = play(game, name, foe)
            print(f"{name} {view['result']} against {view['foe']['trainer']}.")
            return
        except Moved as move:
            moved_to = move.args[0]
            time.sleep(0.1)
        except (OSError, msgpack.OutOfData) as error:
            if not game.has_connected or getattr(error, "filename", None):  # the latter is about the token's file
                raise
            moved_to = ""
            time.sleep(1)


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    try:
        main(*sys.argv[1:])
    except (Refusal, OSError, ValueError, msgpack.OutOfData) as failure:
        sys.exit(failure.args[1] if isinstance(failure, Refusal) else f"The bot cannot go on: {failure}")
