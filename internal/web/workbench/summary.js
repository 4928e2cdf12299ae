// The strength, gold and traits of the player's board.

import { $, el, fill, percent, simulated, viewLink } from "./dom.js";
import { onPatch, patchOfFights } from "./patch.js";
import { lineups, on, textOf } from "./store.js";
import { Task } from "./task.js";
import { fieldTyped, onBlank } from "./text.js";

export function startSummary(game) {
  const simulation = new Task($("simulated"));
  if (game.pieces.some((piece) => piece.slots > 1)) $("size").previousElementSibling.textContent = "Slots";
  $("simulate").hidden = game.pool === 0;
  $("simulate").onclick = async () => {
    if (!(await fieldTyped("board"))) return;
    simulation.run("evaluate", { lineup: textOf("board"), simulate: true }, ({ lineups: [result] }) =>
      `Whole pool: ${simulated(result.simulated, result)}`);
  };
  onBlank(["board"], (blank) => ($("simulate").disabled = blank));
  on("lineup", (side) => {
    if (side !== "board") return;
    simulation.clear();
    draw(game, lineups.board);
  });
  onPatch("overrides", () => draw(game, lineups.board));
}

function draw(game, lineup) {
  const empty = lineup.size === 0;
  $("level-label").textContent = `At level ${lineup.level}`;
  $("level-strength").textContent = empty ? "–" : percent(lineup.stage_strength);
  $("level-strength").parentElement.hidden = !game.stages;
  $("pool-strength").textContent = empty ? "–" : percent(lineup.predicted);
  $("gold").textContent = lineup.gold;
  $("size").textContent = `${lineup.size}/${game.team_size}`;
  $("basis").textContent = basis(game, lineup);
  fill($("traits"), lineup.counts.map((count) => traitChip(game, count)));
}

/** Says what the figures are, and what they overlook in this lineup. */
function basis(game, { size, units, unseen }) {
  const notes = [game.history_only ? "Predicted from real placements." : "Predicted win rates."];
  if (patchOfFights()) notes.push("Only Fight knows of the patch.");
  if (size > game.team_size) notes.push("For a team this large they are guesses.");
  if (!game.learns_items && units.some((unit) => unit.items.length > 0)) notes.push("Items count only as emblems.");
  if (unseen) notes.push(`Only fights take full account of ${unseen.join(", ")}.`);
  return notes.join(" ");
}

function traitChip(game, { name, count, tier }) {
  const { tiers, view } = game.traits.find((trait) => trait.name === name);
  const grade = tier === 0 ? "idle" : tier === tiers.length ? "top" : "active";
  return el("li", { className: `chip ${grade}` },
    el("b", {}, String(count)), " ", viewLink(game, name, view), " ",
    el("span", { className: "tiers" }, tiers.map((start, i) => el(i + 1 === tier ? "b" : "span", {}, String(start)))));
}
