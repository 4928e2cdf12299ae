// The two lineups on the board, which are parts of the page's state, and the cell that is selected.

import { post } from "./api.js";
import { format, plain } from "./lineup.js";
import { change, register } from "./state.js";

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

/** Replaces a side's lineup. The promise and onRefusal are those of change. */
export function field(side, text, onRefusal) {
  select(null);
  return change({ [side]: text }, onRefusal);
}

/** Has alter change a copy of a side's lineup, and fields the copy. */
export function edit(side, alter) {
  return change(() => {
    const copy = structuredClone(lineups[side]);
    alter(copy);
    return { [side]: format(copy) };
  });
}

/** Starts with empty lineups, and keeps each side's text in the page's state, under the side's name. */
export async function startLineups() {
  const empty = await post("inspect", { lineup: "" });
  for (const side of sides) {
    lineups[side] = empty;
    register({
      keys: [side],
      read: async (state) => {
        const lineup = await post("inspect", { lineup: state.get(side) ?? "" });
        state.set(side, plain(lineup.lineup));
        return lineup;
      },
      show: (lineup) => {
        lineups[side] = lineup;
        emit("lineup", side);
      },
    });
  }
  addEventListener("popstate", () => select(null));
}
