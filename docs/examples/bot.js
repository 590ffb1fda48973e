#!/usr/bin/env node
// Registers on a loopback server, catches a creature, and battles another player.
// Usage: bot.js PORT NAME [FOE]. With FOE it challenges; without, it waits to be challenged.
"use strict";
const { randomUUID } = require("node:crypto");
const { once } = require("node:events");
const net = require("node:net");
const { setTimeout: sleep } = require("node:timers/promises");
const Session = require("msgpack5rpc");

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{key: string, legend: {symbol: string, ground: string}[], rows: string[], exits: Point[], people: Point[]}} Area
 * @typedef {{action: string, odds?: number}} Choice
 * @typedef {{id: number, turn: number, choices: Choice[], result?: string, foe: {name: string, trainer?: string}}} Fight
 * @typedef {{code: string, message: string, retry_after_ms?: number}} Refusal
 */

const STEPS = { north: [0, -1], south: [0, 1], east: [1, 0], west: [-1, 0] };

/** A connection, and the latest event of each name. */
class Game {
  /** @param {net.Socket} socket */
  constructor(socket) {
    /** @type {Map<string, unknown>} */
    this.latest = new Map();
    this.session = new Session();
    this.session.attach(socket, socket);
    this.session.on("notification", (/** @type {string} */ event, /** @type {unknown[]} */ [params]) =>
      this.latest.set(event, params),
    );
  }

  /** @type {(method: string, params?: object) => Promise<any>} */
  async call(method, params = {}) {
    /** @type {[Refusal | null, unknown]} */
    const [error, result] = await new Promise((resolve) =>
      this.session.request(method, [params], (/** @type {[Refusal | null, unknown]} */ ...reply) => resolve(reply)),
    );
    if (error?.code === "rate_limited") {
      await sleep(error.retry_after_ms);
      return this.call(method, params);
    }
    if (error) throw new Error(error.message, { cause: error.code });
    return result;
  }

  /** @type {(event: string) => Promise<any>} */
  async take(event) {
    while (!this.latest.has(event)) await once(this.session, "notification");
    const params = this.latest.get(event);
    this.latest.delete(event);
    return params;
  }
}

/**
 * The first step toward the nearest wild ground or, on a map with none, the nearest exit.
 * @type {(area: Area, start: Point) => string}
 */
function wayToTheWild(area, start) {
  const kinds = new Map(area.legend.map((tile) => [tile.symbol, tile.ground]));
  const ground = area.rows.map((row) => [...row].map((symbol) => kinds.get(symbol)));
  const goal = ground.flat().includes("wild") ? "wild" : "exit";
  for (const { x, y } of area.exits) ground[y][x] = "exit";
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
    if (view.choices.length > 0) await game.call("battle.choose", { id: view.id, turn: view.turn, choice: choose(view) });
  }
}

/** @type {(game: Game) => Promise<string>} */
async function catchOne(game) {
  let area;
  while ((await game.call("trainer.get")).lanterns.length > 0) {
    let place = await game.call("world.get");
    // A call's events come before its reply, so a step that starts a battle has already said so.
    while (!game.latest.has("battle.update")) {
      if (area?.key !== place.map) area = await game.call("content.map", { key: place.map });
      place = await game.call("world.step", { direction: wayToTheWild(area, place) });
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

/** @type {(words: string[]) => Promise<void>} */
async function main([port, name, foe]) {
  if (!name) throw new Error("Usage: bot.js PORT NAME [FOE]");
  const socket = net.connect(Number(port), "127.0.0.1");
  socket.on("error", fail).on("end", () => fail(new Error("The server closed the connection.")));
  const game = new Game(socket);
  await game.call("hello", { protocol: 1 });
  await game.call("account.register", { name, password: randomUUID() });
  await game.call("trainer.create", { starter: "water", rival: "Tamsin" });
  console.log(`${name} caught ${await catchOne(game)}.`);
  await meet(game, foe);
  const view = await fight(game);
  console.log(`${name} ${view.result} against ${view.foe.trainer}.`);
  socket.destroy();
}

/** @param {Error} error */
function fail(error) {
  console.error(error.message);
  process.exit(1);
}

main(process.argv.slice(2)).catch(fail);
