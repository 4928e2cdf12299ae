// The archetypes of each level, with their shares before the patch and under it.

import { $, button, el, fill, setVariables, viewLink } from "./dom.js";
import { change } from "./state.js";

const leastShare = 0.02;

export function drawShares(game, { meta, changes, outlook, step }) {
  const isPatched = changes.length > 0;
  const viable = (side) => side.viable?.toFixed(1) ?? "–";
  $("outlook").textContent = meta.length === 0 ? "The study has no meta." : !outlook ? "" :
    `Viable archetypes a level: ${viable(outlook.before)}${isPatched ? ` → ${viable(outlook.after)}` : ""}`;
  fill($("shares"), meta.map((level) => newLevel(game, level, isPatched, step === "settled")));
}

function newLevel(game, { size, gold, known, moved, archetypes }, isPatched, isSettled) {
  const shown = archetypes.filter(({ before, after }) => Math.max(before, after) >= leastShare);
  const state = !isPatched || moved ? "" : known ? "no clear move" : isSettled ? "unknown" : "working…";
  return el("section", { className: isPatched && !known ? "pending" : "" },
    el("h3", {}, `Level ${size} · ${gold} gold `, el("span", { className: "state" }, state)),
    el("ul", {}, shown.toSorted((a, b) => b.after - a.after).map((archetype) => newRow(game, archetype, moved))));
}

function newRow(game, { name, view, lineup, new: isNew, before, after, in: taken, out: dropped }, moved) {
  const share = (value) => `${Math.round(100 * value)}%`;
  const bar = el("i", { className: "bar" });
  setVariables(bar, { before: share(before), after: share(moved ? after : before) });
  return el("li", {},
    el("span", {}, viewLink(game, name, view), isNew && el("span", { className: "quiet small" }, " new"),
      taken && dropped && el("p", { className: "quiet small" }, `Now with ${taken.join(" and ")} for ${dropped.join(" and ")}`)),
    el("span", { className: "figure" }, moved ? [`${share(before)} → `, el("b", {}, share(after))] : share(before)),
    button("Field", () => change({ board: lineup, view: "lineups" }), { title: lineup, ariaLabel: `Field ${name}` }),
    bar);
}
