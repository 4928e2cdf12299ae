// Shows what the patch does, as its figures come in.

import { isWatching } from "./desk.js";
import { $, el, fill } from "./dom.js";
import { drawExpectations } from "./expectations.js";
import { onPatch } from "./patch.js";
import { drawShares } from "./shares.js";
import { drawVerdicts } from "./verdicts.js";

export function startPreview(game) {
  onPatch("overrides", () => setStep("waiting", "Working…"));
  onPatch("failure", (error) => setStep("failed", error.message));
  onPatch("preview", (preview) => {
    setStep(preview.step, progress(preview));
    drawChanges(preview);
    if (preview.step === "changes") return; // The last figures stay, dimmed, until there are new ones.
    drawVerdicts(game, preview);
    drawShares(game, preview);
    drawExpectations(preview);
  });
}

function setStep(step, text) {
  $("desk").dataset.step = step;
  Object.assign($("step"), { textContent: text, className: step === "failed" ? "error" : "" });
}

function progress({ step, changes, meta, fights }) {
  const basis = `${fights.toLocaleString("en")} simulated fights`;
  if (step === "changes") return "Working…";
  if (changes.length === 0) return `This is the game as it was studied. Change a knob${isWatching() ? ", or save your file" : ""}.`;
  if (step === "rough") return `Rough figures, from ${basis}…`;
  if (step === "settled") return `Settled, on ${basis}.`;
  return `The values are settled. Playing out level ${meta.findLastIndex(({ known }) => known) + 2} of ${meta.length}…`;
}

function drawChanges({ changes, cells, cautions, warnings }) {
  const change = ({ path, old, new: now, modelled }) => {
    const edits = cells.filter((cell) => cell.path === path).map((cell) => `${cell.cell}: ${cell.new}`);
    return el("li", {}, `${path} `, el("b", {}, `${old || "none"} → ${now || "none"}`),
      el("span", { className: "quiet" }, !modelled && " · not modelled", edits.length > 0 && ` · in your table, ${edits.join(", ")}`));
  };
  fill($("changes"), changes.map(change));
  const notes = [...cautions, ...warnings.map(({ path, note }) => `${path}: ${note}`)];
  fill($("cautions"), notes.map((text) => el("li", {}, text)));
}
