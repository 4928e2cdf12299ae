// The line at the foot of the page that reports errors and confirmations.

import { $ } from "./dom.js";

const shownMilliseconds = 8000;
let timer;

export function tell(text, kind = "info") {
  Object.assign($("notice"), { textContent: text, className: kind });
  clearTimeout(timer);
  timer = setTimeout(() => ($("notice").textContent = ""), shownMilliseconds);
}

export const complain = (error) => tell(error.message, "error");

/** Takes down an error that a later success has made stale. */
export function forgive() {
  if ($("notice").className === "error") $("notice").textContent = "";
}
