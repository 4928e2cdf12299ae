// Draws the units of a replay over the board.

import { token } from "./board.js";
import { $, el, fill, setVariables } from "./dom.js";

/** Puts a fight's units on the board, and returns a function that draws their looks. */
export function showFighters(game, units) {
  const views = units.map((unit) => newView(unit, game.pieceNamed.get(unit.name)?.cost));
  fill($("fighters"), views.map((view) => view.beam), views.map((view) => view.node));
  return (looks) => looks.forEach((look, i) => draw(views[i], look));
}

function newView(unit, cost) {
  const side = unit.team === "A" ? "board" : "opponent";
  const cast = el("span", { className: "cast" });
  const status = el("span", { className: "status" });
  const node = el("div", { className: `fighter ${side}` }, token(unit.name, unit.star, cost), el("span", { className: "health" }), cast, status);
  return { node, cast, status, beam: el("div", { className: `beam ${side}` }) };
}

function draw({ node, cast, status, beam }, look) {
  const { x, y, health, present, blow } = look;
  node.hidden = !present;
  setVariables(node, { x, y, health });
  cast.textContent = look.cast;
  status.textContent = look.status;
  beam.hidden = !blow || !present;
  if (!blow) return;
  const [dx, dy] = [blow.target.x - x, blow.target.y - y];
  beam.classList.toggle("spell", blow.kind === "damage");
  setVariables(beam, { x, y, length: Math.hypot(dx, dy), angle: `${Math.atan2(dy, dx)}rad` });
}
