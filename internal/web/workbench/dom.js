// Helpers for the page. Names come from game files and may hold anything, so
// text only ever enters the page as text nodes.

export const $ = (id) => document.getElementById(id);

/** Makes an element. Children are nodes or text; null, undefined and false are left out. */
export function el(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  fill(node, ...children);
  return node;
}

/** Replaces a node's children, which are given as for el. */
export function fill(node, ...children) {
  node.replaceChildren(...children.flat().filter((child) => child != null && child !== false));
}

export const button = (label, onclick, properties = {}) => el("button", { type: "button", onclick, ...properties }, label);

/** Sets CSS variables, which the content security policy allows where it forbids style attributes. */
export function setVariables(node, variables) {
  for (const [name, value] of Object.entries(variables)) node.style.setProperty(`--${name}`, value);
}

/** Makes one node of a group its only stop for the Tab key. */
export function setTabStop(group, stop) {
  for (const node of group) node.tabIndex = node === stop ? 0 : -1;
}

/** Tells whether a key was pressed in a field that takes text. */
export const isTyping = (event) => event.target.matches("input:not([type=radio], [type=range]), textarea");

/** Returns text as a search compares it. */
export const fold = (text) => text.normalize("NFKC").toLowerCase();

/** Links a name to its view in the report, if there is one. */
export const viewLink = (game, name, view) => (game.report && view ? el("a", { href: `.${game.report}#${view}`, target: "report" }, name) : name);

/** Words a difference in win rate, in points with a sign. */
export const points = (share) => (100 * share).toLocaleString("en", { minimumFractionDigits: 1, maximumFractionDigits: 1, signDisplay: "exceptZero" }).replace("-", "−");

export const percent = (share) => `${(100 * share).toFixed(1)}%`;

/** Words a simulated win rate with its interval. */
export const simulated = (rate, { low, high, fights }) =>
  `${percent(rate)} simulated (${percent(low)} to ${percent(high)}, ${fights.toLocaleString("en")} fights)`;

/** Reads a number field, giving undefined, which JSON leaves out, for an empty one. */
export const numberIn = (input) => (input.value === "" ? undefined : input.valueAsNumber);
