// The list of pieces, from which they are added to a board, the bench or the shop.

import { $, button, el, fill, fold, isTyping, setTabStop } from "./dom.js";
import { addToHand } from "./hand.js";
import { pinAll } from "./lineup.js";
import { edit, lineups, on, select, selection, sides, unitAt } from "./store.js";

const destinations = () => [...$("destination").elements];
const destination = () => destinations().find((radio) => radio.checked).value;
const shown = () => [...$("pieces").querySelectorAll("button:not([hidden])")];

export function startRoster(game) {
  const entries = game.pieces.toSorted((a, b) => a.cost - b.cost).map((piece) => ({ piece, node: newEntry(piece) }));
  fill($("pieces"), entries.map((entry) => entry.node));
  filter(entries);
  $("search").oninput = () => filter(entries);
  $("search").onkeydown = pressInSearch;
  $("pieces").onkeydown = pressInList;
  addEventListener("keydown", pressAnywhere);

  on("lineup", () => markFielded(entries));
  $("destination").onchange = () => markFielded(entries);
  on("selection", () => {
    if (!selection) return;
    destinations().find((radio) => radio.value === selection.side).checked = true;
    markFielded(entries);
  });
}

function newEntry(piece) {
  const label = [
    el("span", { className: "cost", ariaLabel: `${piece.cost} gold` }, String(piece.cost)),
    el("span", { className: "name" }, piece.name),
    el("span", { className: "quiet small" }, piece.traits.join(" · ")),
  ];
  const node = button(label, () => add(piece), { className: "piece", onfocus: () => setTabStop(shown(), node) });
  node.dataset.cost = piece.cost;
  return node;
}

/** Adds a piece at the selected cell if that is empty, and otherwise where its role puts it. */
function add(piece) {
  const side = destination();
  if (!sides.includes(side)) return addToHand(side, piece.name);
  const cell = selection?.side === side && !unitAt(selection) ? selection.cell : undefined;
  select(null);
  edit(side, (lineup) => {
    if (cell) pinAll(lineup);
    lineup.units.push({ piece: piece.name, star: 1, items: [], cell, pinned: Boolean(cell) });
  });
}

function filter(entries) {
  const query = fold($("search").value.trim());
  for (const { piece, node } of entries) node.hidden = ![piece.name, ...piece.traits].some((name) => fold(name).includes(query));
  setTabStop(shown(), shown()[0]);
}

function markFielded(entries) {
  const units = lineups[destination()]?.units ?? [];
  for (const { piece, node } of entries) node.classList.toggle("fielded", units.some((unit) => unit.piece === piece.name));
}

function pressInSearch(event) {
  if (event.isComposing) return; // The key belongs to an input method, as for Chinese.
  if (event.key === "ArrowDown") {
    event.preventDefault();
    shown()[0]?.focus();
  } else if (event.key === "Enter") {
    shown()[0]?.click();
    $("search").select(); // The next name types over this one.
  }
}

function pressInList(event) {
  const list = shown();
  const at = list.indexOf(document.activeElement);
  const to = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: list.length - 1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  (to < 0 ? $("search") : list[to])?.focus();
}

function pressAnywhere(event) {
  if (event.key !== "/" || isTyping(event) || event.target.matches("select")) return;
  const search = [$("search"), $("knob-search")].find((field) => field.checkVisibility());
  if (search) event.preventDefault();
  search?.focus();
  search?.select();
}
