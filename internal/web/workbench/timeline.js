// What a fight looks like at any moment. It is worked out afresh from the log
// each time, so that scrubbing backwards is no different from playing.

import { centreOf, pointOf } from "./geometry.js";

// How long each thing stays in sight, in game seconds.
const stride = 0.25;
const blow = 0.2;
const casting = 0.9;

/** Returns each unit's state at a time, and how many events have happened by then. */
export function frameAt(board, { units, log }, time) {
  const centre = (cell) => centreOf(board, pointOf(cell));
  const states = units.map((unit, index) => ({
    ...centre(unit.cell), cell: unit.cell, health: unit.health, most: unit.health,
    // A summon that no event announces was there from the start.
    present: !unit.summoned || !log.some((event) => event.kind === "summon" && event.other === index),
  }));
  let happened = 0;
  for (const event of log) {
    if (event.seconds > time) break;
    apply(event, time - event.seconds, states[event.unit], states[event.other], centre);
    happened++;
  }
  return { states, happened };
}

/** Applies an event of a given age. Its cell and health are those of other. */
function apply(event, age, unit, other, centre) {
  if (event.cell !== other.cell) {
    Object.assign(other, between(centre(other.cell), centre(event.cell), Math.min(1, age / stride)), { cell: event.cell });
  }
  other.health = event.health;
  other.most = Math.max(other.most, event.health);
  switch (event.kind) {
    case "summon":
      other.present = true;
      break;
    case "death":
      unit.present = false;
      break;
    case "cast":
      if (age < casting) unit.cast = event.source;
      break;
    case "attack":
    case "damage":
      if (age < blow && unit !== other) unit.blow = { target: other, kind: event.kind };
      break;
    case "status":
      if (!event.lasts || age < event.lasts) other.status = event.detail;
      break;
    case "cleanse":
      other.status = undefined;
      break;
  }
}

const between = (from, to, share) => ({ x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) });
