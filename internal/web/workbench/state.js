// The page's state, whose one home is the URL's fragment. A part registers its keys, asks for
// changes, and shows what it is then told to. A link, a reload, Back, Forward and Undo take the
// same way as any change, so they restore every part.

import { complain, forgive } from "./notice.js";

/**
 * @typedef {object} Part
 * @property {string[]} keys The keys that it owns. A key may repeat in the fragment.
 * @property {string[]} [follows] Keys of earlier parts, on whose change it is read and shown again.
 * @property {string[]} [lapsesWith] Keys of earlier parts, whose change drops its own.
 * @property {(state: URLSearchParams) => any} read Gives its value in a state, or a promise of that,
 *   and leaves the page alone. It may tidy its own keys there. It throws to refuse them, and must
 *   accept their absence.
 * @property {(value: any) => void} show Makes the page show a value, once every part has read its own.
 */

/** @typedef {Object<string, string | string[] | null>} Updates Blank text and null remove a key. */

const parts = [];
const listeners = [];
let shown = new URLSearchParams();
let queue = Promise.resolve();
// The history tells of its old entry until it has gone back, so a second Undo could overshoot.
let goingBack = false;

/** Adds a {@link Part}, before start. Parts are read and shown in the order in which they register. */
export const register = (part) => parts.push({ follows: [], lapsesWith: [], ...part });

/** Calls a listener whenever the page has come to show a state. */
export const onShown = (listener) => listeners.push(listener);

/** Shows the state of the URL, and follows it from then on. */
export function start() {
  addEventListener("popstate", () => inTurn(() => restore(isStale)));
  return inTurn(() => restore(() => true));
}

/**
 * Makes one entry in the history, unless a part refuses it. The promise tells whether all accepted.
 * @param {Updates | (() => Updates | Promise<Updates>)} updates A function is called after earlier changes.
 * @param {(error: Error) => void} [onRefusal]
 */
export function change(updates, onRefusal) {
  return inTurn(async () => {
    const given = typeof updates === "function" ? await updates() : updates;
    const state = updated(shown, given);
    const values = new Map();
    for (const part of parts) {
      const named = part.keys.some((key) => key in given);
      if (!named && differs(state, part.lapsesWith)) drop(state, part);
      if (named || isStale(part, state)) values.set(part, await part.read(state));
    }
    const fragment = fragmentOf(state);
    if (fragment !== fragmentOf(shown)) push(fragment);
    show(state, values);
  }, onRefusal);
}

/** Tells whether a change made this entry of the history, so that the one before it is of this page too. */
export const canUndo = () => history.state?.undoable === true && !goingBack;

/** Goes back by one change, as the browser's Back does, but never off the page. */
export function undo() {
  return inTurn(() => {
    if (!canUndo()) return;
    goingBack = true;
    history.back();
  });
}

/** Waits for the changes that are under way. */
export const settled = () => queue;

// Changes run one at a time, so that quick clicks each build on the one before.
function inTurn(work, onFailure = complain) {
  queue = queue.then(work).then(() => true, (error) => {
    onFailure(error);
    return false;
  });
  return queue;
}

/** Shows the URL's state in the parts that need it, without the keys that a part refuses. */
async function restore(needsReading) {
  goingBack = false;
  const state = new URLSearchParams(location.hash.slice(1));
  const values = new Map();
  let refusal;
  for (const part of parts) {
    if (!needsReading(part, state)) continue;
    try {
      values.set(part, await part.read(state));
    } catch (error) {
      refusal ??= error;
      drop(state, part);
      values.set(part, await part.read(state));
    }
  }
  show(state, values);
  if (refusal) complain(new Error(`This link does not fit the game: ${refusal.message}`));
}

function push(fragment) {
  history.pushState({ undoable: true }, "", `#${fragment}`);
  goingBack = false; // No popstate has come, if the browser had forgotten the entry to go back to.
}

function show(state, values) {
  shown = state;
  forgive();
  for (const [part, value] of values) part.show(value);
  for (const listener of listeners) listener();
}

function updated(from, updates) {
  const state = new URLSearchParams(from);
  for (const [key, values] of Object.entries(updates)) {
    state.delete(key);
    for (const value of [values].flat()) if (value != null && value !== "") state.append(key, value);
  }
  return state;
}

const drop = (state, part) => part.keys.forEach((key) => state.delete(key));

/** Writes some keys of a state, by default all that a part owns, in one order and without blanks. */
function fragmentOf(state, keys = parts.flatMap((part) => part.keys)) {
  return String(new URLSearchParams(keys.flatMap((key) => state.getAll(key).filter(Boolean).map((value) => [key, value]))));
}

const differs = (state, keys) => fragmentOf(state, keys) !== fragmentOf(shown, keys);

const isStale = (part, state) => differs(state, [...part.keys, ...part.follows]);
