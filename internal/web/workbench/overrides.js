// The list of the patch's overrides, and what can be done with it as a whole.

import { desk, onRevision } from "./desk.js";
import { $, el, fill } from "./dom.js";
import { editPatch, onPatch, overrides } from "./patch.js";
import { chip } from "./picker.js";

export function startOverrides(game) {
  $("take-plan").onclick = () => editPatch(() => desk.plan);
  $("clear-patch").onclick = () => editPatch(() => []);
  onRevision(draw);
  onPatch("overrides", () => {
    draw();
    $("save-patch").disabled = $("save-notes").disabled = true;
  });
  onPatch("preview", (preview) => {
    offer($("save-patch"), `${game.game}.patch`, overrides.length > 0 && preview.patch_file);
    offer($("save-notes"), `${game.game} patch notes.md`, preview.changes.length > 0 && preview.notes);
  });
}

function draw() {
  const remove = (at) => editPatch((all) => all.toSpliced(at, 1));
  fill($("overrides"), overrides.map((override, at) => chip(override, () => remove(at))));
  $("patch-size").textContent = overrides.length > 0 ? ` (${overrides.length})` : "";
  $("clear-patch").disabled = overrides.length === 0;
  $("take-plan").hidden = desk.plan.length === 0;
  $("take-plan").disabled = String(overrides) === String(desk.plan);
}

/** Has a button save some text as a file, or disables it if there is none. */
function offer(button, name, text) {
  button.disabled = !text;
  button.onclick = () => {
    const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
    el("a", { href, download: name }).click();
    URL.revokeObjectURL(href);
  };
}
