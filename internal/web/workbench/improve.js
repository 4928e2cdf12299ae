// The best swap, addition or completion of the player's board.

import { card, heading, judged, lineupCard, predicted, remark, takeLineup } from "./card.js";
import { $, button, numberIn, percent } from "./dom.js";
import { lineups, on, textOf } from "./store.js";
import { Task } from "./task.js";
import { fieldTyped } from "./text.js";

export function startImprove(game) {
  const [form, completeForm] = [$("improve-form"), $("complete-form")];
  const { gold } = form.elements;
  const { size } = completeForm.elements;
  size.max = size.value = game.team_size;
  const task = new Task($("improvements"));
  const ask = async (event, route, details, render) => {
    event.preventDefault();
    if (!form.reportValidity() || !(await fieldTyped("board"))) return;
    task.run(route, { lineup: textOf("board"), gold: numberIn(gold), ...details }, render);
  };
  form.onsubmit = (event) =>
    ask(event, "swap", {}, ({ swaps, additions }) => [...swapCards(game, swaps, numberIn(gold)), ...additionCards(game, additions, numberIn(gold))]);
  completeForm.onsubmit = (event) =>
    ask(event, "complete", { size: numberIn(size) }, (answer) => answer.lineups.map((lineup) => lineupCard(game, lineup)));
  form.oninput = () => task.clear();
  on("lineup", (side) => side === "board" && task.clear(form));
}

const within = (limit) => `within the limit of ${limit} gold, for a board that costs ${lineups.board.gold} now`;

function swapCards(game, swaps, limit) {
  if (swaps.length > 0) return [heading("Swap a piece"), ...swaps.map((change) => changeCard(game, change))];
  return [remark(limit ? `No swap of one piece is predicted to gain ${within(limit)}.` : "No swap of one piece is predicted to gain.")];
}

function additionCards(game, additions, limit) {
  if (additions.length === 0) {
    return limit && lineups.board.size < game.team_size ? [remark(`No piece can be added ${within(limit)}.`)] : [];
  }
  const levelRises = game.stages && additions[0].level > lineups.board.level;
  return [
    heading("Add a piece"),
    levelRises && remark("A larger board is judged against a higher level, so the figure at the top may fall."),
    ...additions.map((change) => changeCard(game, change)),
  ];
}

function changeCard(game, change) {
  const { baseline } = change;
  return card({
    title: change.out ? `${change.out} → ${change.in}` : change.in,
    figure: (change.gain < 0 ? "" : "+") + percent(change.gain),
    details: [
      change.traits.join(", "),
      `${change.gold} gold · ${predicted(game, change)}`,
      `Your board as it stands: ${percent(baseline.stage_strength)} ${judged(game, baseline.level)}`,
    ],
    actions: button("Take", () => takeLineup("board", change.lineup), { className: "take" }),
  });
}
