// The fields that show each lineup as text, and take one that is typed or pasted.

import { $ } from "./dom.js";
import { field, on, sides, textOf } from "./store.js";

export function startTextFields() {
  for (const side of sides) {
    const input = $(`${side}-text`);
    $(`${side}-form`).onsubmit = (event) => event.preventDefault(); // Enter has caused a change event already.
    input.onchange = async () => (input.ariaInvalid = !(await field(side, input.value)));
    $(`${side}-clear`).onclick = () => field(side, "");
  }
  on("lineup", (side) => Object.assign($(`${side}-text`), { value: textOf(side), ariaInvalid: false }));
}
