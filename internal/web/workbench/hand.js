// What the player has beside the board: the bench, the shop, gold and a level.

import { $ } from "./dom.js";
import { change, register } from "./state.js";
import { showTab } from "./tabs.js";

const inputs = $("advice-form").elements;

/** Keeps each field in the page's state, under its name, and calls onChange when one is shown anew. */
export function startHand(onChange) {
  for (const key of ["bench", "shop", "gold", "level"]) {
    const input = inputs[key];
    input.onchange = () => change({ [key]: input.value.trim() });
    register({
      keys: [key],
      read: (state) => state.get(key) ?? input.defaultValue,
      show: (text) => {
        input.value = text;
        onChange();
      },
    });
  }
}

/** Adds a piece to the "bench" or the "shop". */
export function addToHand(place, piece) {
  change(() => ({ [place]: [inputs[place].value.trim(), piece].filter(Boolean).join(", ") }));
  showTab($("advice-tab"));
}
