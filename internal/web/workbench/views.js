// The two views of the page, of which the state names one: lineups, or the patch.

import { isWatching } from "./desk.js";
import { $ } from "./dom.js";
import { change, register } from "./state.js";

export function startViews() {
  const opened = new URLSearchParams(location.hash.slice(1));
  const usual = !opened.has("board") && (opened.has("set") || isWatching()) ? "patch" : "lineups";
  const choices = $("views").elements.view;
  register({
    keys: ["view"],
    read: (state) => ([...choices].some(({ value }) => value === state.get("view")) ? state.get("view") : usual),
    show: (view) => {
      choices.value = view;
      $("main").hidden = view !== "lineups";
      $("desk").hidden = view !== "patch";
    },
  });
  $("views").onchange = () => change({ view: choices.value });
}
