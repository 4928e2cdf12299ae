// The best swap, addition or completion of the player's board.

import { card, heading, lineupCard, predicted, remark } from "./card.js";
import { $, button, numberIn, percent } from "./dom.js";
import { field, on, textOf } from "./store.js";
import { Task } from "./task.js";

export function startImprove(game) {
  const form = $("improve-form");
  const { size, gold } = form.elements;
  size.max = size.value = game.team_size;
  const task = new Task($("improvements"));
  form.onsubmit = (event) => {
    event.preventDefault();
    const question = { lineup: textOf("board"), gold: numberIn(gold) };
    if (event.submitter !== $("complete")) return task.run("swap", question, (changes) => changeCards(game, changes));
    task.run("complete", { ...question, size: numberIn(size) }, ({ lineups }) => lineups.map((lineup) => lineupCard(game, lineup)));
  };
  on("lineup", (side) => side === "board" && task.clear(form));
}

function changeCards(game, { swaps, additions }) {
  const section = (title, changes) => [heading(title), ...changes.map((change) => changeCard(game, change))];
  const cards = swaps.length > 0 ? section("Swap a piece", swaps) : [remark("No swap of one piece is predicted to gain.")];
  return additions.length > 0 ? [...cards, ...section("Add a piece", additions)] : cards;
}

function changeCard(game, change) {
  return card({
    title: change.out ? `${change.out} → ${change.in}` : change.in,
    figure: (change.gain < 0 ? "" : "+") + percent(change.gain),
    details: [change.traits.join(", "), `${change.gold} gold · ${predicted(game, change)}`],
    actions: button("Take", () => field("board", change.lineup), { className: "take" }),
  });
}
