// Draws the units of a replay over the board.

import { token } from "./board.js";
import { $, el, fill, setVariables } from "./dom.js";

/** Puts a fight's units on the board, and returns a function that draws their states. */
export function showFighters(game, units) {
  const views = units.map((unit) => newView(unit, game.pieceNamed.get(unit.name)?.cost));
  fill($("fighters"), views.map((view) => view.beam), views.map((view) => view.node));
  return (states) => states.forEach((state, i) => draw(views[i], state));
}

function newView(unit, cost) {
  const side = unit.team === "A" ? "board" : "opponent";
  const cast = el("span", { className: "cast" });
  const status = el("span", { className: "status" });
  const node = el("div", { className: `fighter ${side}` }, token(unit.name, unit.star, cost), el("span", { className: "health" }), cast, status);
  return { node, cast, status, beam: el("div", { className: `beam ${side}` }) };
}

function draw({ node, cast, status, beam }, state) {
  const { x, y, blow } = state;
  node.hidden = !state.present;
  setVariables(node, { x, y, health: Math.max(0, state.health) / state.most });
  cast.textContent = state.cast ?? "";
  status.textContent = state.status ?? "";
  beam.hidden = !blow || !state.present;
  if (!blow) return;
  const [dx, dy] = [blow.target.x - x, blow.target.y - y];
  beam.classList.toggle("spell", blow.kind === "damage");
  setVariables(beam, { x, y, length: Math.hypot(dx, dy), angle: `${Math.atan2(dy, dx)}rad` });
}
