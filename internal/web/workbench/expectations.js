// The designer's expectations that fail, before the patch or under it.

import { $, el, fill, percent } from "./dom.js";

const shares = ["wins", "timed_out", "casts_in", "damage_share"];

export function drawExpectations({ expectations, step }) {
  if (expectations.length === 0 && step !== "settled") return; // They are yet to be fought.
  const holding = expectations.filter(({ after }) => after.passed).length;
  $("expected").hidden = expectations.length === 0;
  $("expected-note").textContent = `${holding} of ${expectations.length} hold.`;
  fill($("failures"), expectations.filter(({ before, after }) => !after.passed || before?.passed === false).map(newRow));
}

function newRow({ before, after }) {
  const fate = after.passed ? "now holds" : before?.passed === false ? "still fails" : "now fails";
  const checks = after.checks.filter((check, i) => !check.passed || before?.checks[i].passed === false);
  return el("li", {}, el("span", { className: `verdict ${after.passed ? "ok" : "nerf"}` }, fate), ` ${after.name}`,
    checks.map((check) => el("p", { className: "quiet small" }, describe(check))));
}

function describe({ measure, value, least, most, settled }) {
  const figure = (x) => (shares.includes(measure) ? percent(x) : `${x.toFixed(1)} s`);
  const range = least === undefined ? `at most ${figure(most)}` : most === undefined ? `at least ${figure(least)}` : `${figure(least)} to ${figure(most)}`;
  if (value === undefined) return `${measure} should be ${range}, but no fight had one`;
  return `${measure} is ${figure(value)}, and should be ${range}${settled ? "" : "; it is too close to be sure"}`;
}
