// Mining under constraints.

import { lineupCard } from "./card.js";
import { $, el, fill, numberIn } from "./dom.js";
import { chip, picker } from "./picker.js";
import { Task } from "./task.js";

export function startMine(game) {
  const form = $("mine-form");
  const { size, gold } = form.elements;
  const level = game.levels[Math.floor(game.levels.length / 2)];
  Object.assign(size, { value: level.size, max: game.team_size });
  gold.value = level.gold;

  const pieces = game.pieces.map(({ name }) => ({ label: name, value: name })).sort((a, b) => a.label.localeCompare(b.label));
  const tiers = game.traits.flatMap(({ name, tiers }) => tiers.map((count) => ({ label: `${name} ${count}`, value: { name, count } })));
  const task = new Task($("finds"));
  const dropFinds = () => task.clear();
  const traits = constraint("With trait", tiers, dropFinds);
  const wanted = constraint("With piece", pieces, dropFinds);
  const banned = constraint("Without piece", pieces, dropFinds);

  form.oninput = dropFinds;
  form.onsubmit = (event) => {
    event.preventDefault();
    const query = { size: numberIn(size), gold: numberIn(gold), traits: traits(), with: wanted(), without: banned() };
    task.run("mine", query, ({ lineups }) => lineups.map((lineup) => lineupCard(game, lineup)));
  };
}

/** Adds a picker to the form, and returns a function that gives the values chosen in it. */
function constraint(title, choices, onChange) {
  const chosen = new Set();
  const chips = el("div", { className: "chips" });
  const control = picker(title, choices, (choice) => {
    chosen.add(choice);
    draw();
  });
  const drop = (choice) => {
    chosen.delete(choice);
    draw();
    control.firstChild.focus();
  };
  const draw = () => {
    fill(chips, [...chosen].map((choice) => chip(choice.label, () => drop(choice))));
    onChange();
  };
  $("constraints").append(control, chips);
  return () => {
    control.lastChild.click(); // What the menu shows is meant, even if Add was not pressed.
    return [...chosen].map((choice) => choice.value);
  };
}
