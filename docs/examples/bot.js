#!/usr/bin/env node
// Joins a server over TLS, catches a creature, and battles another player, carrying on after any restart.
// Usage: bot.js ADDRESS NAME [FOE]. With FOE it challenges; without, it waits to be challenged.
// ADDRESS is a join address, or a port of this machine. The bot's token is kept in a file in the current folder.
"use strict";
const { createHash, randomUUID } = require("node:crypto");
const { once } = require("node:events");
const fs = require("node:fs");
const { isIP } = require("node:net");
const tls = require("node:tls");
const { URL } = require("node:url");
const { setTimeout: sleep } = require("node:timers/promises");
const Session = require("msgpack5rpc");

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {map: string}} Exit
 * @typedef {{key: string, legend: {symbol: string, ground: string}[], rows: string[], exits: Exit[], people: Point[]}} Area
 * @typedef {{action: string, odds?: number}} Choice
 * @typedef {{id: number, kind: string, turn: number, choices: Choice[], result?: string, foe: {name: string, trainer?: string}}} Fight
 * @typedef {{code: string, message: string, retry_after_ms?: number, address?: string}} Refusal
 */

const STEPS = { north: [0, -1], south: [0, 1], east: [1, 0], west: [-1, 0] };
const THIS_MACHINE = ["127.0.0.1", "::1", "localhost"];

/** The connection failed, or the bot was sent to another server, so trying again may help. */
class Lost extends Error {}

/** @type {(socket: tls.TLSSocket) => string} */
function fingerprintOf(socket) {
  const key = socket.getPeerX509Certificate()?.publicKey.export({ type: "spki", format: "der" }) ?? "";
  const bits = [...createHash("sha256").update(key).digest()].map((byte) => byte.toString(2).padStart(8, "0")).join("");
  const digit = (/** @type {string} */ five) => "abcdefghijklmnopqrstuvwxyz234567"[parseInt(five, 2)];
  return bits.slice(0, 130).replace(/.{5}/g, digit);
}

/** An account on a server, its present connection, and the latest event of each name. */
class Game {
  /** @type {Map<string, any>} */
  latest = new Map();
  /** @type {tls.TLSSocket | undefined} */
  socket;
  session = new Session();
  /** @type {Promise<never>} Fails when the connection ends. */
  ended = new Promise(() => {});
  /** @type {URL | undefined} The server of the same world to which the bot has just been sent. */
  movedTo;
  hasConnected = false;
  isInBattle = false;

  /**
   * @param {string} address
   * @param {string} name
   */
  constructor(address, name) {
    const parts = new URL(`lanternwild://${/^\d+$/.test(address) ? `127.0.0.1:${address}` : address.toLowerCase()}`);
    this.host = parts.hostname.replace(/[[\]]/g, "");
    this.port = Number(parts.port || 7451);
    this.fingerprint = parts.hash.slice(1);
    // If the reply is lost, registering again with the same password and op logs in.
    this.credentials = { name, password: randomUUID(), op: randomUUID(), invitation: parts.pathname.slice(1) };
    this.tokenFile = `${encodeURIComponent(name)}@${encodeURIComponent(this.host)}-${this.port}.token`;
  }

  /**
   * A fingerprint decides alone. Without one, an authority must vouch for any machine but this one. After a move it
   * must vouch for the name that the bot began with, since the new one is only a server's word.
   */
  async dial() {
    const { fingerprint, movedTo } = this;
    const host = movedTo?.hostname.replace(/[[\]]/g, "") ?? this.host;
    this.movedTo = undefined;
    const socket = tls.connect({
      host,
      port: Number(movedTo?.port ?? this.port),
      servername: isIP(this.host) ? undefined : this.host,
      checkServerIdentity: (_, certificate) => tls.checkServerIdentity(this.host, certificate),
      rejectUnauthorized: false,
    });
    this.ended = new Promise((_, reject) => {
      socket.on("error", (error) => reject(new Lost(error.message)));
      socket.on("close", () => reject(new Lost("The server closed the connection.")));
    });
    socket.setKeepAlive(true).setTimeout(10000, () => socket.destroy(new Error("The server does not answer.")));
    await Promise.race([this.ended, once(socket, "secureConnect")]);
    if (fingerprint && fingerprint !== fingerprintOf(socket)) {
      throw new Error("The server's key is not the one in the address.");
    }
    if (!fingerprint && !socket.authorized && ![host, this.host].every((name) => THIS_MACHINE.includes(name))) {
      throw new Error("The server cannot be verified. Use its whole join address, with the fingerprint.");
    }
    return socket.setTimeout(0);
  }

  async connect() {
    this.socket?.destroy();
    const socket = await this.dial();
    this.socket = socket;
    this.latest.clear();
    this.session = new Session();
    this.session.attach(socket, socket);
    this.session.on("notification", (/** @type {string} */ event, /** @type {any[]} */ [params]) => {
      this.latest.set(event, params);
      if (event !== "session.closed") return;
      if (params.reason === "moved") this.movedTo = new URL(`lanternwild://${params.address}`);
      else if (!["stopping", "too_slow", "server_full"].includes(params.reason)) fail(params);
    });
    await this.call("hello", { protocol: 1 });
    this.hasConnected = true;
    let login;
    if (fs.existsSync(this.tokenFile)) {
      login = await this.call("account.resume", { token: fs.readFileSync(this.tokenFile, "utf8").trim() });
    } else {
      login = await this.call("account.register", this.credentials);
      fs.writeFileSync(this.tokenFile, login.token, { mode: 0o600 });
    }
    if (!login.has_trainer) {
      await this.call("account.declare_bot");
      await this.call("trainer.create", { starter: "water", rival: "Tamsin" });
    }
    if (this.isInBattle) this.latest.set("battle.update", await this.call("battle.get")); // it may have ended meanwhile
  }

  /** @type {(method: string, params?: object) => Promise<any>} */
  async call(method, params = {}) {
    /** @type {Promise<[Refusal | null, unknown]>} */
    const answered = new Promise((resolve) =>
      this.session.request(method, [params], (/** @type {[Refusal | null, unknown]} */ ...reply) => resolve(reply)),
    );
    const [error, result] = await Promise.race([this.ended, answered]);
    if (error?.code === "rate_limited") {
      await sleep(error.retry_after_ms);
      return this.call(method, params);
    }
    if (error?.code === "moved") {
      this.movedTo = new URL(`lanternwild://${error.address}`);
      throw new Lost(error.message);
    }
    if (error) throw new Error(error.message, { cause: error.code });
    return result;
  }

  /** @type {(event: string) => Promise<any>} */
  async take(event) {
    while (!this.latest.has(event)) await Promise.race([this.ended, once(this.session, "notification")]);
    const params = this.latest.get(event);
    this.latest.delete(event);
    return params;
  }
}

/**
 * The first step toward the nearest wild ground or, on a map with none, the least visited map beside it.
 * @type {(area: Area, start: Point, visits: string[]) => string}
 */
function wayToTheWild(area, start, visits) {
  const kinds = new Map(area.legend.map((tile) => [tile.symbol, tile.ground]));
  const ground = area.rows.map((row) => [...row].map((symbol) => kinds.get(symbol)));
  const goal = ground.flat().includes("wild") ? "wild" : "exit";
  const visitsTo = (/** @type {Exit} */ exit) => visits.filter((key) => key === exit.map).length;
  const fewest = Math.min(...area.exits.map(visitsTo));
  for (const exit of area.exits) ground[exit.y][exit.x] = visitsTo(exit) === fewest ? "exit" : "solid";
  for (const { x, y } of [...area.people, start]) ground[y][x] = "solid";
  const queue = [{ ...start, first: "" }];
  for (const from of queue) {
    for (const [direction, [dx, dy]] of Object.entries(STEPS)) {
      const to = { x: from.x + dx, y: from.y + dy, first: from.first || direction };
      const kind = ground[to.y]?.[to.x];
      if (kind === goal) return to.first;
      if (kind === "open") {
        ground[to.y][to.x] = "seen";
        queue.push(to);
      }
    }
  }
  throw new Error("There is no way to wild ground.");
}

/**
 * Throws the likeliest lantern if it can, and otherwise takes the first choice, which is to attack.
 * @type {(view: Fight) => Choice}
 */
function choose(view) {
  return view.choices.reduce((best, choice) => ((choice.odds ?? 0) > (best.odds ?? 0) ? choice : best));
}

/** @type {(game: Game) => Promise<Fight>} */
async function fight(game) {
  for (;;) {
    /** @type {Fight} */
    const view = await game.take("battle.update");
    if (view.result) return view;
    game.isInBattle = view.kind === "battle";
    if (view.choices.length > 0) await game.call("battle.choose", { id: view.id, turn: view.turn, choice: choose(view) });
  }
}

/** @type {(game: Game) => Promise<string>} */
async function catchOne(game) {
  let area;
  const visits = [];
  while ((await game.call("trainer.get")).lanterns.length > 0) {
    let place = await game.call("world.get");
    // A call's events come before its reply, so a step that starts a battle has already said so.
    while (!game.latest.has("battle.update")) {
      if (area?.key !== place.map) {
        area = await game.call("content.map", { key: place.map });
        visits.push(area.key);
      }
      place = await game.call("world.step", { direction: wayToTheWild(area, place, visits) });
    }
    const view = await fight(game);
    if (view.result === "caught") return view.foe.name;
  }
  throw new Error("The lanterns have run out.");
}

/**
 * Returns once a battle has begun. The other player may be away or busy for a while.
 * @type {(game: Game, foe?: string) => Promise<void>}
 */
async function meet(game, foe) {
  for (;;) {
    try {
      if (foe) await game.call("challenge.send", { to: foe });
      let challenge;
      while ((challenge = await game.take("challenge.update")).state === "open") {
        if (!foe) await game.call("challenge.accept", { from: challenge.from });
      }
      if (challenge.state === "accepted") return;
    } catch (error) {
      if (!(error instanceof Error && (error.cause === "not_found" || error.cause === "in_fight"))) throw error;
    }
    await sleep(1000);
  }
}

/**
 * Goes on from wherever the server has the bot, so that it can begin again after a lost connection.
 * @type {(game: Game, name: string, foe?: string) => Promise<Fight>}
 */
async function play(game, name, foe) {
  const resumed = game.latest.has("battle.update") ? await fight(game) : undefined;
  if (resumed?.kind === "battle") return resumed;
  if ((await game.call("trainer.get")).party.length === 1) console.log(`${name} caught ${await catchOne(game)}.`);
  console.log(`${name} is ready to battle.`);
  await meet(game, foe);
  return fight(game);
}

/** @type {(words: string[]) => Promise<void>} */
async function main([address, name, foe]) {
  if (!name) throw new Error("Usage: bot.js ADDRESS NAME [FOE]");
  const game = new Game(address, name);
  for (;;) {
    try {
      await game.connect();
      const view = await play(game, name, foe);
      console.log(`${name} ${view.result} against ${view.foe.trainer}.`);
      process.exit(0);
    } catch (error) {
      if (!(error instanceof Lost && game.hasConnected)) throw error;
    }
    await sleep(game.movedTo ? 100 : 1000);
  }
}

/** @param {Error} error */
function fail(error) {
  console.error(error.message);
  process.exit(1);
}

main(process.argv.slice(2)).catch(fail);
