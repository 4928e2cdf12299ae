// The board: a button for each cell, to select and move units by pointer or keyboard.

import { $, el, fill, setTabStop, setVariables } from "./dom.js";
import { allowDrag } from "./drag.js";
import { centreOf, extentOf, placeOf } from "./geometry.js";
import { pinAll, stars } from "./lineup.js";
import { edit, on, select, selection, unitAt } from "./store.js";
import { removeUnit, setStar } from "./unit.js";

const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

const samePlace = (a, b) => a?.side === b.side && a.cell === b.cell;

export function startBoard(game) {
  const { board } = game;
  $("arena").classList.toggle("hex", board.hex);
  setVariables($("arena"), extentOf(board));
  const grid = Array.from({ length: 2 * board.rows }, (_, row) =>
    Array.from({ length: board.columns }, (_, column) => newCell(board, { column, row })),
  );
  const cells = grid.flat();
  const nodes = cells.map((cell) => cell.node);
  for (const cell of cells) {
    allowDrag(cell.node, {
      onClick: () => activate(cell.place),
      onDrop: (target) => drop(cell, cells.find(({ node }) => node.contains(target))),
    });
    cell.node.onfocus = () => setTabStop(nodes, cell.node);
    cell.node.onkeydown = (event) => pressKey(game, grid, cell, event);
  }
  fill($("cells"), nodes);
  setTabStop(nodes, grid[board.rows - 1][Math.floor((board.columns - 1) / 2)].node);

  const draw = () => cells.forEach((cell) => drawCell(game, cell));
  on("lineup", draw);
  on("selection", draw);
}

function newCell(board, point) {
  const place = placeOf(board, point);
  const node = el("button", { type: "button", className: `cell ${place.side}` });
  node.dataset.cell = place.cell;
  setVariables(node, centreOf(board, point));
  return { node, point, place };
}

function activate(place) {
  if (samePlace(selection, place)) select(null);
  else if (unitAt(selection) && !unitAt(place) && selection.side === place.side) move(selection, place);
  else select(place);
}

function drop(from, to) {
  if (to !== from && to?.place.side === from.place.side) move(from.place, to.place);
}

/** Moves a unit. One that is in the way takes the cell that it left. */
function move(from, to) {
  select(null);
  edit(from.side, (lineup) => {
    pinAll(lineup);
    for (const unit of lineup.units) {
      if (unit.cell === from.cell) unit.cell = to.cell;
      else if (unit.cell === to.cell) unit.cell = from.cell;
    }
  });
}

function pressKey(game, grid, { point, place }, event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const step = arrows[event.key];
  if (step) grid[point.row + step[1]]?.[point.column + step[0]]?.node.focus();
  else if (event.key === "Escape") select(null);
  else if (event.key === "Delete" || event.key === "Backspace") removeUnit(place);
  else if (/^[1-9]$/.test(event.key)) setStar(game, place, Number(event.key));
  else return;
  event.preventDefault();
}

function drawCell(game, cell) {
  const { node, place } = cell;
  const unit = unitAt(place);
  const about = unit ? [unit.piece, `${unit.star}-star`, ...unit.items].join(", ") : "empty";
  node.ariaLabel = `${place.side === "board" ? "Your" : "Opponent's"} ${place.cell}: ${about}`;
  node.ariaPressed = samePlace(selection, place);
  node.title = unit ? about : "";
  node.classList.toggle("movable", Boolean(unit));
  // Replacing the node under a finger would lose the touch.
  if (cell.about === about) return;
  cell.about = about;
  fill(node, unit && token(unit.piece, unit.star, game.pieceNamed.get(unit.piece).cost, unit.items.length));
}

/** Draws a unit. A summon has no cost. */
export function token(name, star, cost, items = 0) {
  const node = el("span", { className: "token" },
    el("span", { className: "stars" }, stars(star)),
    el("span", { className: "name" }, name),
    items > 0 && el("span", { className: "held" }, "◆".repeat(items)));
  node.dataset.cost = cost ?? 0;
  setVariables(node, { letters: Math.max(...name.split(" ").map((word) => word.length)) });
  return node;
}
