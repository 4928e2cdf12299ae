// The table of verdicts, before the patch and under it.

import { $, button, el, fill, points, setVariables, viewLink } from "./dom.js";
import { findKnobs } from "./knobs.js";

export function drawVerdicts(game, { verdicts, band, changes }) {
  const isNews = (v) => v.changed || v.differs || v.moved || verdictOf(v.after) !== "ok";
  const news = verdicts.filter(isNews).toSorted((a, b) => b.changed - a.changed);
  const sides = news.flatMap(({ before, after }) => [before, after]).filter(Boolean);
  const reach = Math.max(2.5 * band, ...sides.map(({ excess }) => 1.15 * Math.abs(excess)));
  const rows = (v) => [newRow(game, v, band, reach), ...(v.why ? [reasonRow(v)] : [])];
  const differing = verdicts.filter(({ differs }) => differs).length;
  $("verdicts-note").textContent = (changes.length > 0 ? `The patch changes ${differing} of ${verdicts.length}. ` : "") +
    `Excess is in points of win rate over the peers, and ±${+(100 * band).toFixed(2)} is balanced.`;
  fill($("news"), news.flatMap(rows));
  fill($("calm"), verdicts.filter((v) => !isNews(v)).flatMap(rows));
  $("calm-title").textContent = `${verdicts.length - news.length} more are in band, and do not clearly move`;
}

const verdictOf = (side) => side?.verdict ?? "ok";

function newRow(game, { kind, name, view, before, after, changed, differs, moved, shift }, band, reach) {
  const badge = (side, absent) => el("span", { className: `verdict ${side?.verdict ?? ""}` }, side?.verdict ?? absent);
  const excess = (side) => (side ? points(side.excess) : "–");
  const isSame = before?.excess === after?.excess;
  const hasKnobs = after && ["piece", "trait", "item"].includes(kind);
  const node = el("tr", { className: changed ? "changed" : "" },
    el("th", { scope: "row" }, viewLink(game, name, view), " ", el("span", { className: "quiet small" }, kind)),
    el("td", {}, (differs || !before || !after) && [badge(before, "new"), " → "], badge(after, "gone")),
    el("td", { className: "plot" }, plot(before, after, band, reach)),
    el("td", { className: "figure" }, !isSame && `${excess(before)} → `, el("b", {}, excess(after)),
      after && el("span", { className: "quiet small" }, ` ±${(50 * (after.high - after.low)).toFixed(1)}`)),
    el("td", { className: "figure" }, shift && (changed || moved) && [points(shift.delta),
      el("span", { className: "quiet small" }, ` ±${(50 * (shift.high - shift.low)).toFixed(1)}`)]),
    el("td", {}, hasKnobs && button("Edit", () => edit(`${kind}.${name}.`), { ariaLabel: `Edit ${name}` })));
  node.dataset.name = name;
  return node;
}

function reasonRow({ changed, why }) {
  return el("tr", { className: changed ? "reason changed" : "reason" }, el("td", { className: "quiet small", colSpan: 6 }, why));
}

function edit(stem) {
  findKnobs(stem);
  $("knob-search").focus();
}

/** Draws the band, the excess before as a ring, and that after as a dot on its interval. */
function plot(before, after, band, reach) {
  const at = (value) => `${50 + 50 * Math.max(-1, Math.min(value / reach, 1))}%`;
  const mark = (className, from, to = from) => {
    const node = el("i", { className });
    setVariables(node, { from: at(from), to: at(to) });
    return node;
  };
  return el("div", { ariaHidden: true }, mark("band", -band, band),
    after && mark("interval", after.low, after.high), before && mark("before", before.excess),
    after && mark(`after ${after.verdict}`, after.excess));
}
