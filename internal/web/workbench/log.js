// The log of a replay. It follows the playhead, unless the user has scrolled up.

import { $, el, fill } from "./dom.js";

// A browser lays out all of a list again when a line is added, so a long log is many short lists.
const linesPerList = 100;
const slackPixels = 2;

/** Empties the log, and returns a function that makes it show some number of the first lines. */
export function showLog(lines) {
  const log = $("log");
  let shown = 0;
  let followedTo = 0; // Where the log last scrolled itself. It may have been resized since, and so be short of its end.
  const add = () => {
    if (shown % linesPerList === 0) log.append(el("ol", { start: shown + 1 }));
    log.lastChild.append(el("li", {}, lines[shown++]));
  };
  const remove = () => {
    log.lastChild.lastChild.remove();
    if (--shown % linesPerList === 0) log.lastChild.remove();
  };
  fill(log);
  return (count) => {
    if (count === shown) return;
    const end = log.scrollHeight - log.clientHeight;
    const following = log.scrollTop >= Math.min(followedTo, end) - slackPixels;
    while (shown < count) add();
    while (shown > count) remove();
    if (following) log.scrollTop = log.scrollHeight;
    followedTo = following ? log.scrollTop : Infinity;
  };
}
