// The advisor: what to buy, sell and field from a bench and a shop.

import { post } from "./api.js";
import { card, heading, remark, take, takeLineup } from "./card.js";
import { $, button, numberIn, percent, simulated } from "./dom.js";
import { startHand } from "./hand.js";
import { withoutCells } from "./lineup.js";
import { lineups, on, sides, textOf } from "./store.js";
import { Task } from "./task.js";
import { fieldTyped, onBlank } from "./text.js";

const form = $("advice-form");
const { bench, shop, gold, level } = form.elements;
const task = new Task($("options"));

export function startAdvice(game) {
  level.max = game.team_size;
  $("counter").hidden = !game.can_fight;
  startHand(() => task.clear(form));
  form.oninput = () => task.clear();
  form.onsubmit = async (event) => {
    event.preventDefault();
    const countering = event.submitter === $("counter");
    if (!(await fieldTyped(...(countering ? sides : ["board"])))) return;
    const from = { board: textOf("board"), bench: bench.value, shop: shop.value, gold: numberIn(gold) };
    const against = countering ? textOf("opponent") : undefined;
    const question = { ...from, level: numberIn(level) ?? lineups.board.level, against };
    task.run("recommend", question, (answer) => answerCards(from, answer));
  };
  on("lineup", () => {
    task.clear(form);
    level.placeholder = lineups.board.level;
  });
  onBlank(["opponent"], (blank) => ($("counter").disabled = blank));
}

function answerCards(from, { level, strength, options, counters, targets }) {
  if (counters) {
    const basis = (counter) => (counter.predicted ? "Predicted, with no fights" : simulated(counter.win_rate, counter));
    const counterCard = (counter) => optionCard(from, counter, counter.win_rate, basis(counter));
    return [heading("Against the opponent"), ...counters.map(counterCard)];
  }
  return [
    remark(`As it stands: ${percent(strength)} predicted ${level ? `at level ${level}` : "against the pool"}.`),
    ...options.map((option) => optionCard(from, option, option.strength)),
    targets.length > 0 && heading("Within reach"),
    ...targets.map(targetCard),
  ];
}

const listed = (verb, names) => names.length > 0 && `${verb} ${names.join(", ")}`;

/** Only a counter has a basis in fights, and only its cells were chosen. */
function optionCard(from, option, figure, basis) {
  return card({
    title: [listed("Sell", option.sell), listed("Buy", option.buy)].filter(Boolean).join(". ") || "Buy nothing",
    figure: percent(figure),
    details: [`${option.reason} · ${option.gold_left} gold left`, `Field ${basis ? option.lineup : withoutCells(option.lineup)}`, basis],
    actions: button("Take", () => take("board", () => trade(from, option)), { className: "take" }),
  });
}

/** Returns what the player has after an option, as updates to the page's state. */
async function trade(from, { sell, buy, lineup }) {
  const left = await post("trade", { from, sell, buy, lineup });
  return { board: left.board, bench: left.bench, shop: left.shop, gold: String(left.gold) };
}

function targetCard(target) {
  const basis = target.fights > 0 ? "simulated" : "predicted";
  return card({
    title: target.traits.join(", ") || "No active traits",
    figure: percent(target.strength),
    details: [listed("Lacks", target.lacks.map((lack) => lack.unit)), `${target.gold_needed} gold to go · ${basis} against the whole pool`],
    actions: button("Try", () => takeLineup("board", target.lineup), { title: "Field it whole" }),
  });
}
