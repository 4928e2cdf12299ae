// The list of the game's knobs, in which each can be given another number.

import { $, el, fill, fold } from "./dom.js";
import { editPatch, onPatch, pathOf } from "./patch.js";

const mostShown = 60;

/** Each knob's row, by its path. Rows outlive the figures, so that one keeps what is being typed in it. */
let rows = new Map();

export function startKnobs(game) {
  list(game.knobs, []);
  $("knob-search").oninput = filter;
  $("knob-form").onsubmit = (event) => {
    event.preventDefault();
    const text = $("knob-search").value.trim();
    if (text.includes("=")) setKnob(text, $("knob-error")).then((accepted) => accepted && findKnobs(""));
    else $("knobs").querySelector("li:not([hidden]) input")?.select();
  };
  onPatch("overrides", () => rows.forEach(({ error }) => (error.textContent = "")));
  onPatch("preview", ({ knobs, changes }) => knobs && list(knobs, changes));
}

/** Shows the knobs whose paths have every word of some text. */
export function findKnobs(text) {
  $("knob-search").value = text;
  filter();
}

/** Puts an override in the place of any for the same knob. If it is refused, the reason goes into a node. */
function setKnob(override, errorNode) {
  errorNode.textContent = "";
  const others = (all) => all.filter((each) => pathOf(each) !== pathOf(override));
  const isReset = override.endsWith("=");
  return editPatch((all) => (isReset ? others(all) : [...others(all), override]), (error) => (errorNode.textContent = error.message));
}

function list(knobs, changes) {
  const before = [...rows.keys()];
  rows = new Map(knobs.map(({ path }) => [path, rows.get(path) ?? newRow(path)]));
  for (const { path, values } of knobs) {
    const { node, input, was, error } = rows.get(path);
    const old = changes.find((change) => change.path === path)?.old;
    const isTypedIn = input === document.activeElement && input.value !== input.dataset.sent;
    if (!isTypedIn && !error.textContent) input.value = input.dataset.sent = values.join("/");
    was.textContent = old ? `was ${old}` : "";
    node.classList.toggle("changed", Boolean(old));
  }
  if (String(before) !== String([...rows.keys()])) fill($("knobs"), [...rows.values()].map(({ node }) => node));
  filter();
}

function newRow(path) {
  const input = el("input", { autocomplete: "off", spellcheck: false, name: path });
  const [was, error] = [el("span", { className: "quiet small" }), el("p", { className: "error small", role: "alert" })];
  input.onchange = () => {
    input.dataset.sent = input.value;
    setKnob(`${path}=${input.value.trim()}`, error);
  };
  const [, owner = "", key = path] = path.match(/^(?:piece|trait|item)\.(.+?)\.(.+)$/) ?? [];
  const label = el("label", {}, el("span", { title: path }, el("span", { className: "owner quiet small" }, owner, " "), key, " ", was), input);
  return { node: el("li", {}, label, error), input, was, error };
}

function filter() {
  const words = fold(pathOf($("knob-search").value)).split(/\s+/);
  let matches = 0;
  for (const [path, { node }] of rows) {
    node.hidden = !words.every((word) => fold(path).includes(word)) || ++matches > mostShown;
  }
  $("knob-count").textContent =
    matches === 0 ? "No knob has those words." : matches > mostShown ? `${matches - mostShown} more. Search to find them.` : "";
}
