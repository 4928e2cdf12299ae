// The fields that show each lineup as text, and take one that is typed or pasted.

import { $ } from "./dom.js";
import { settled } from "./state.js";
import { field, on, sides, textOf } from "./store.js";

const inputOf = (side) => $(`${side}-text`);

export function startTextFields() {
  for (const side of sides) {
    const input = inputOf(side);
    $(`${side}-form`).onsubmit = (event) => event.preventDefault(); // Enter has caused a change event already.
    input.onchange = () => submit(side);
    input.oninput = () => showError(side, "");
    $(`${side}-clear`).onclick = () => field(side, "");
  }
  on("lineup", (side) => {
    inputOf(side).value = textOf(side);
    showError(side, "");
  });
}

const submit = (side) => field(side, inputOf(side).value, (error) => showError(side, error.message));

function showError(side, message) {
  inputOf(side).ariaInvalid = message !== "";
  $(`${side}-error`).textContent = message;
}

/**
 * Waits until some sides have the lineups that their fields show, so that a question is of what the
 * user sees. If a field holds a mistake, it takes the focus, and the promise gives false.
 */
export async function fieldTyped(...wanted) {
  await settled();
  for (const side of wanted) {
    if (inputOf(side).value === textOf(side) || (await submit(side))) continue;
    inputOf(side).focus();
    return false;
  }
  return true;
}

/**
 * Tells a listener whether any of some sides' fields is blank, whenever that may have changed.
 * A button that waited for the lineup instead would miss the click that ends a paste.
 */
export function onBlank(watched, listener) {
  const tell = () => listener(watched.some((side) => inputOf(side).value.trim() === ""));
  for (const side of watched) inputOf(side).addEventListener("input", tell);
  on("lineup", tell);
}
