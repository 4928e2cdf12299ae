// The advisor: what to buy, sell and field from a bench and a shop.

import { post } from "./api.js";
import { card, heading, remark } from "./card.js";
import { $, button, numberIn, percent, simulated } from "./dom.js";
import { withoutCells } from "./lineup.js";
import { complain } from "./notice.js";
import { field, lineups, on, textOf } from "./store.js";
import { showTab } from "./tabs.js";
import { Task } from "./task.js";

const form = $("advice-form");
const { bench, shop, gold, level } = form.elements;
const task = new Task($("options"));

export function startAdvice(game) {
  level.max = game.team_size;
  $("counter").hidden = !game.can_fight;
  form.oninput = () => task.clear();
  form.onsubmit = (event) => {
    event.preventDefault();
    const from = { board: textOf("board"), bench: bench.value, shop: shop.value, gold: numberIn(gold) };
    const against = event.submitter === $("counter") ? textOf("opponent") : undefined;
    const question = { ...from, level: numberIn(level) ?? lineups.board.level, against };
    task.run("recommend", question, (answer) => answerCards(from, answer));
  };
  on("lineup", () => {
    task.clear(form);
    level.placeholder = lineups.board.level;
    $("counter").disabled = lineups.opponent.size === 0;
  });
}

/** Adds a piece to the "bench" or the "shop". */
export function addToHand(place, piece) {
  const input = form.elements[place];
  input.value = input.value.trim() ? `${input.value}, ${piece}` : piece;
  task.clear();
  showTab($("advice-tab"));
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
    actions: button("Take", () => take(from, option).catch(complain), { className: "take" }),
  });
}

async function take(from, { sell, buy, lineup }) {
  const left = await post("trade", { from, sell, buy, lineup });
  bench.value = left.bench ?? "";
  shop.value = left.shop ?? "";
  gold.value = left.gold;
  await field("board", left.board);
}

function targetCard(target) {
  const basis = target.fights > 0 ? "simulated" : "predicted";
  return card({
    title: target.traits.join(", ") || "No active traits",
    figure: percent(target.strength),
    details: [listed("Lacks", target.lacks.map((lack) => lack.unit)), `${target.gold_needed} gold to go · ${basis} against the whole pool`],
    actions: button("Try", () => field("board", target.lineup), { title: "Field it whole" }),
  });
}
