// The two lineups on the board. The URL's fragment always holds them, which is
// what makes a link share them and the Back button undo.

import { post } from "./api.js";
import { format, plain } from "./lineup.js";
import { complain, forgive } from "./notice.js";

export const sides = ["board", "opponent"];

/** Each side's latest answer from /v1/inspect. */
export const lineups = {};

/** The cell that is selected, as {side, cell}, or null. */
export let selection = null;

const listeners = { lineup: [], selection: [] };

/** Calls a listener when a side's "lineup" changes, or the "selection". */
export const on = (event, listener) => listeners[event].push(listener);

const emit = (event, side) => listeners[event].forEach((listener) => listener(side));

export const textOf = (side) => plain(lineups[side].lineup);

export const unitAt = (place) => place && lineups[place.side].units.find((unit) => unit.cell === place.cell);

export function select(place) {
  selection = place;
  emit("selection");
}

let queue = Promise.resolve();

// Changes run one at a time, so that quick clicks each build on the one before.
// The promise tells whether the change was accepted.
function enqueue(change) {
  queue = queue.then(async () => {
    try {
      await change();
      forgive();
      return true;
    } catch (error) {
      complain(error);
      return false;
    }
  });
  return queue;
}

async function load(side, text) {
  lineups[side] = await post("inspect", { lineup: text });
  emit("lineup", side);
}

function record() {
  const fragment = new URLSearchParams(sides.map((side) => [side, textOf(side)]).filter(([, text]) => text)).toString();
  if (fragment !== location.hash.slice(1)) history.pushState(null, "", `#${fragment}`);
}

/** Replaces a side's lineup. */
export function field(side, text) {
  select(null);
  return enqueue(() => load(side, text).then(record));
}

/** Has change alter a copy of a side's lineup, and fields the copy. */
export function edit(side, change) {
  return enqueue(() => {
    const copy = structuredClone(lineups[side]);
    change(copy);
    return load(side, format(copy)).then(record);
  });
}

/** Starts with empty lineups, and follows Back and Forward from then on. */
export async function start() {
  const empty = await post("inspect", { lineup: "" });
  for (const side of sides) lineups[side] = empty;
  addEventListener("popstate", readURL);
}

/** Fields the lineups of the URL. */
export function readURL() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  select(null);
  return enqueue(async () => {
    let failure;
    for (const side of sides) {
      await load(side, fragment.get(side) ?? "").catch((error) => {
        failure = error;
        return load(side, "");
      });
    }
    if (failure) throw new Error(`This link does not fit the game: ${failure.message}`);
  });
}
