// The patch that is being tried, which is a part of the page's state, and the figures that come of it.

import { postForLines } from "./api.js";
import { desk, isWatching, onRevision } from "./desk.js";
import { change, register } from "./state.js";

/** The patch's overrides, as --set takes them. */
export let overrides = [];

/** What a fight must be told, to be under the patch. It is undefined if the game is the study's own. */
export const patchOfFights = () => (overrides.length > 0 || isWatching() ? overrides : undefined);

const listeners = { overrides: [], preview: [], failure: [] };

/** Calls a listener when the "overrides" change or are tried anew, with each sharper "preview", or with the "failure" that ends those. */
export const onPatch = (event, listener) => listeners[event].push(listener);

const emit = (event, value) => listeners[event].forEach((listener) => listener(value));

/** Has alter make the next overrides from the present ones. The promise and onRefusal are those of change. */
export const editPatch = (alter, onRefusal) => change(() => ({ set: alter(overrides) }), onRefusal);

/** Returns the knob that an override names. A name may hold a =, but a value does not. */
export const pathOf = (override) => override.replace(/==?[^=]*$/, "").trim();

let running;

export function startPatch() {
  register({ keys: ["set"], read: (state) => submit(state.getAll("set")), show: follow });
  onRevision(async () => {
    const tried = overrides;
    const trial = await submit(tried).catch((error) => ({ set: tried, error }));
    if (tried === overrides) follow(trial);
    else trial.controller?.abort();
  });
}

/** Asks the server to try some overrides. It throws if they are refused. */
async function submit(set) {
  if (desk.obstacle && set.length === 0) return { set, error: new Error(desk.obstacle) };
  const controller = new AbortController();
  return { set, controller, lines: await postForLines("patch", { set }, controller.signal) };
}

/** Calls off the trial before, which also stops the server's work on it, and passes on this one's figures. */
async function follow(trial) {
  running?.controller?.abort();
  running = trial;
  overrides = trial.set;
  emit("overrides");
  try {
    if (trial.error) throw trial.error;
    let last;
    for await (last of trial.lines) {
      if (running !== trial) return;
      if (last.error) throw new Error(last.error);
      emit("preview", last);
    }
    if (last?.step !== "settled") throw new Error("The server's answer broke off.");
  } catch (error) {
    if (running === trial) emit("failure", error);
  }
}
