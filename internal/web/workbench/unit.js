// Changes to one unit, and the bar that offers them for the selected one.

import { $, button, el, fill, viewLink } from "./dom.js";
import { pinAll, stars } from "./lineup.js";
import { chip, picker } from "./picker.js";
import { edit, on, select, selection, unitAt } from "./store.js";

function editUnit({ side, cell }, change) {
  return edit(side, (lineup) => {
    const unit = lineup.units.find((each) => each.cell === cell);
    if (!unit) return;
    pinAll(lineup);
    change(unit, lineup);
  });
}

export function setStar(game, place, star) {
  editUnit(place, (unit) => (unit.star = Math.min(star, game.pieceNamed.get(unit.piece).max_star)));
}

export function removeUnit(place) {
  select(null);
  editUnit(place, (unit, lineup) => lineup.units.splice(lineup.units.indexOf(unit), 1));
}

export function startUnitBar(game) {
  const draw = () => drawBar(game, $("unit"), selection);
  on("lineup", draw);
  on("selection", draw);
}

function drawBar(game, bar, place) {
  const controls = () => [...bar.querySelectorAll("button, select")];
  const focused = controls().indexOf(document.activeElement);
  const unit = unitAt(place);
  bar.hidden = !unit;
  fill(bar, unit ? [el("strong", {}, viewLink(game, unit.piece, game.pieceNamed.get(unit.piece).view)), starButtons(game, place, unit), ...itemControls(game, place, unit), removeButton(place)] : []);
  if (focused < 0) return;
  // The control that had the focus is gone, and a keyboard must not lose its place.
  (controls()[focused] ?? controls().at(-1) ?? $("cells").querySelector("[tabindex='0']")).focus();
}

function starButtons(game, place, unit) {
  const levels = Array.from({ length: game.pieceNamed.get(unit.piece).max_star }, (_, i) => i + 1);
  return el("span", { className: "star-buttons" }, levels.map((star) =>
    button(stars(star), () => setStar(game, place, star), { ariaLabel: `${star}-star`, ariaPressed: star === unit.star })));
}

function itemControls(game, place, unit) {
  const held = unit.items.map((item, index) => chip(item, () => editUnit(place, (u) => u.items.splice(index, 1))));
  if (game.items.length === 0 || unit.items.length >= game.item_slots) return held;
  const choices = game.items.map(({ name }) => ({ label: name, value: name }));
  return [...held, picker("Item", choices, ({ value }) => editUnit(place, (u) => u.items.push(value)))];
}

const removeButton = (place) => button("Remove", () => removeUnit(place));
