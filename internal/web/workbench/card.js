// How a suggested lineup is shown.

import { $, button, el, percent, simulated } from "./dom.js";
import { withoutCells } from "./lineup.js";
import { tell } from "./notice.js";
import { change } from "./state.js";
import { select, textOf } from "./store.js";

export const heading = (text) => el("h3", {}, text);

export const remark = (text) => el("p", { className: "quiet" }, text);

/** Words what a strength is judged against. */
export const judged = (game, level) => (game.stages ? `at level ${level}` : "against the pool");

/** Words a lineup's strength at its level. */
export const predicted = (game, { stage_strength, level }) => `${percent(stage_strength)} predicted ${judged(game, level)}`;

/** Makes a change to the page's state that fields a side, and shows the board, which may be off screen. */
export async function take(side, updates) {
  select(null);
  if (!(await change(updates))) return;
  $("table").scrollIntoView({ block: "nearest" });
  tell(`${side === "board" ? "Your board" : "The opponent"} is now ${withoutCells(textOf(side)) || "empty"}.`);
}

/** Fields a lineup on a side, as take does. */
export const takeLineup = (side, text) => take(side, { [side]: text });

/** Lays out a title, a figure beside it, lines of detail and buttons. */
export function card({ title, figure, details, actions }) {
  return el("article", { className: "card" },
    el("h4", {}, title),
    el("b", { className: "figure" }, figure),
    el("div", { className: "quiet small" }, details.filter(Boolean).map((line) => el("p", {}, line))),
    el("div", { className: "actions" }, actions));
}

/** Shows a whole lineup, which either side can field. */
export function lineupCard(game, lineup) {
  const fought = lineup.simulated !== undefined;
  return card({
    title: lineup.traits.join(", ") || "No active traits",
    figure: percent(fought ? lineup.simulated : lineup.stage_strength),
    details: [
      lineup.lineup,
      fought && `Whole pool: ${simulated(lineup.simulated, lineup)}`,
      `${lineup.gold} gold · ${predicted(game, lineup)}`,
    ],
    actions: [
      button("Take", () => takeLineup("board", lineup.lineup), { className: "take" }),
      button("Oppose", () => takeLineup("opponent", lineup.lineup), { title: "Field it as the opponent" }),
    ],
  });
}
