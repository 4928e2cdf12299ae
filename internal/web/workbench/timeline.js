// What a fight looks like at any moment, and what each unit has done by then. Playing applies each
// event once. Going back starts again from the beginning, so it is no different from playing.

import { centreOf, pointOf } from "./geometry.js";

// How long each thing stays in sight, in game seconds.
const stride = 0.25;
const blowShown = 0.2;
const castShown = 0.9;

export class Timeline {
  #board;
  #units;
  #log;
  #latecomers;
  #states;
  #happened;

  constructor(board, { units, log }) {
    this.#board = board;
    this.#units = units;
    this.#log = log;
    this.#latecomers = new Set(log.filter((event) => event.kind === "summon").map((event) => event.other));
    this.#rewind();
  }

  /** Returns each unit's look and tally at a time, and how many events have happened by then. */
  frameAt(time) {
    if (this.#log[this.#happened - 1]?.seconds > time) this.#rewind();
    while (this.#log[this.#happened]?.seconds <= time) this.#apply(this.#log[this.#happened++]);
    return {
      looks: this.#states.map((state) => lookOf(state, time)),
      tallies: this.#states.map((state) => state.tally),
      happened: this.#happened,
    };
  }

  #centre(cell) {
    return centreOf(this.#board, pointOf(cell));
  }

  #rewind() {
    this.#happened = 0;
    this.#states = this.#units.map(({ team, cell, health }, index) => ({
      team, cell, health, most: health, statuses: [],
      walk: { from: this.#centre(cell), to: this.#centre(cell), seconds: 0 },
      tally: { entered: !this.#latecomers.has(index), dead: false, dealt: 0, taken: 0, healed: 0, casts: 0 },
    }));
  }

  /** An event's cell and health are those of other. Tallies count as the engine's replay does. */
  #apply(event) {
    const { kind, seconds, amount = 0 } = event;
    const [unit, other] = [this.#states[event.unit], this.#states[event.other]];
    if (event.cell !== other.cell) other.walk = { from: other.walk.to, to: this.#centre(event.cell), seconds };
    Object.assign(other, { cell: event.cell, health: event.health, most: Math.max(other.most, event.health) });
    switch (kind) {
      case "summon":
        other.tally.entered = true;
        break;
      case "death":
        unit.tally.dead = true;
        break;
      case "cast":
        unit.tally.casts++;
        unit.cast = { name: event.source, until: seconds + castShown };
        break;
      case "heal":
        unit.tally.healed += amount;
        break;
      case "attack":
      case "damage":
        other.tally.taken += amount;
        if (unit.team !== other.team) unit.tally.dealt += amount;
        if (unit !== other) unit.blow = { target: other, kind, until: seconds + blowShown };
        break;
      case "status":
        other.statuses = other.statuses.filter((status) => status.until > seconds);
        other.statuses.push({ name: event.detail, until: seconds + (event.lasts ?? Infinity) });
        break;
      case "cleanse":
        other.statuses = [];
        break;
    }
  }
}

function lookOf(state, time) {
  const { tally, cast, blow } = state;
  const lasts = (thing) => thing?.until > time;
  return {
    ...positionOf(state, time),
    present: tally.entered && !tally.dead,
    health: Math.max(0, state.health) / state.most,
    cast: lasts(cast) ? cast.name : "",
    status: state.statuses.findLast(lasts)?.name ?? "",
    blow: lasts(blow) ? { kind: blow.kind, target: positionOf(blow.target, time) } : null,
  };
}

function positionOf({ walk: { from, to, seconds } }, time) {
  const share = Math.min(1, (time - seconds) / stride);
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}
