// A table for each side of a replay: its gold and traits, and what each unit has done so far.

import { $, el, fill } from "./dom.js";

const columns = { dealt: "Dealt", taken: "Taken", healed: "Healed", casts: "Casts" };
const whole = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });

/** Lays out a fight's tables, and returns a function that draws its units' tallies. */
export function showTallies(fight) {
  const rows = fight.units.map((unit, i) => newRow(unit, fight.labels[i]));
  const rowsOf = (team) => rows.filter((_, i) => fight.units[i].team === team).map((row) => row.node);
  fill($("tallies"),
    newTable("opponent", "Opponent (B)", fight.gold_b, fight.traits_b, rowsOf("B")),
    newTable("board", "You (A)", fight.gold_a, fight.traits_a, rowsOf("A")));
  return (tallies) => tallies.forEach((tally, i) => draw(rows[i], tally));
}

function newTable(side, title, gold, traits, rows) {
  const heads = ["Unit", ...Object.values(columns)].map((label) => el("th", { scope: "col" }, label));
  return el("table", { className: side },
    el("caption", {}, el("b", {}, title), ` · ${gold} gold · ${traits.join(", ") || "No active traits"}`),
    el("thead", {}, el("tr", {}, heads)),
    el("tbody", {}, rows));
}

function newRow(unit, label) {
  const name = label.slice(`${unit.team} `.length); // The table names the team.
  const cells = Object.keys(columns).map(() => el("td"));
  const head = el("th", { scope: "row", title: name }, name);
  return { cells, node: el("tr", { className: unit.summoned ? "summoned" : "" }, head, cells) };
}

function draw({ node, cells }, tally) {
  node.hidden = !tally.entered;
  node.classList.toggle("dead", tally.dead);
  Object.keys(columns).forEach((key, i) => {
    const text = whole.format(tally[key]);
    if (cells[i].textContent !== text) cells[i].textContent = text;
  });
}
