// What patches start from: the study, and any files that the server watches.

import { get } from "./api.js";
import { $, el, fill } from "./dom.js";

const watchedPollMilliseconds = 250;
const pollMilliseconds = 2000;

/** The latest answer from /v1/desk. */
export let desk;

const listeners = [];

/** Calls a listener when a patch would give other figures than before, as after a save. */
export const onRevision = (listener) => listeners.push(listener);

export const isWatching = () => desk.watched.length > 0;

export async function startDesk() {
  desk = await get("desk");
  draw(desk.fault);
  follow();
}

async function follow() {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, isWatching() ? watchedPollMilliseconds : pollMilliseconds));
    if (!document.hidden) await look();
  }
}

async function look() {
  const before = desk;
  try {
    desk = await get("desk");
  } catch (error) {
    return draw(isWatching() && error.message);
  }
  draw(desk.fault);
  if (desk.revision !== before.revision) listeners.forEach((listener) => listener());
}

function draw(fault) {
  $("watched").textContent = isWatching() ? `Watching ${desk.watched.join(" and ")}` : "";
  if ((fault || "") === ($("fault").querySelector("pre")?.textContent ?? "")) return; // Or an alert would be read out again.
  fill($("fault"), fault && [el("pre", {}, fault), el("p", { className: "quiet small" }, "The page keeps the last good state.")]);
}
