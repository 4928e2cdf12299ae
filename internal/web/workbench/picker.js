// Controls for choosing things from a list.

import { button, el } from "./dom.js";

/** Shows something that was chosen, and takes it back when pressed. */
export const chip = (label, onRemove) => button(`${label} ×`, onRemove, { className: "chip", ariaLabel: `Remove ${label}` });

/**
 * Offers choices, each {label, value}. It has a button because a menu that acted
 * by itself would do so at every press of an arrow key.
 */
export function picker(title, choices, onPick) {
  const menu = el("select", { ariaLabel: title }, el("option", {}, `${title}…`), choices.map(({ label }) => el("option", {}, label)));
  const pick = () => {
    if (menu.selectedIndex > 0) onPick(choices[menu.selectedIndex - 1]);
    menu.selectedIndex = 0;
  };
  return el("span", { className: "picker" }, menu, button("Add", pick, { ariaLabel: `Add: ${title}` }));
}
