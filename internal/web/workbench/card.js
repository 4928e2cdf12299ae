// How a suggested lineup is shown.

import { button, el, percent, simulated } from "./dom.js";
import { field } from "./store.js";

export const heading = (text) => el("h3", {}, text);

export const remark = (text) => el("p", { className: "quiet" }, text);

/** Words a lineup's strength at its level. */
export const predicted = (game, { stage_strength, level }) =>
  `${percent(stage_strength)} predicted ${game.stages ? `at level ${level}` : "against the pool"}`;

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
      button("Take", () => field("board", lineup.lineup), { className: "take" }),
      button("Oppose", () => field("opponent", lineup.lineup), { title: "Field it as the opponent" }),
    ],
  });
}
