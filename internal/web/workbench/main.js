// Starts the workbench.

import { startAdvice } from "./advice.js";
import { connect } from "./api.js";
import { startBoard } from "./board.js";
import { startDesk } from "./desk.js";
import { $ } from "./dom.js";
import { startFight } from "./fight.js";
import { startImprove } from "./improve.js";
import { startKnobs } from "./knobs.js";
import { startMine } from "./mine.js";
import { complain, tell } from "./notice.js";
import { startOverrides } from "./overrides.js";
import { startPatch } from "./patch.js";
import { startPreview } from "./preview.js";
import { startRoster } from "./roster.js";
import * as state from "./state.js";
import { startLineups } from "./store.js";
import { startSummary } from "./summary.js";
import { startTabs } from "./tabs.js";
import { startTextFields } from "./text.js";
import { startUndo } from "./undo.js";
import { startUnitBar } from "./unit.js";
import { startViews } from "./views.js";

function startHeader(game) {
  document.title = `${game.game} · Muster workbench`;
  $("game-name").textContent = game.game;
  if (game.report) Object.assign($("report"), { href: `.${game.report}`, hidden: false });
  $("new-model").onclick = () => location.reload();
  $("share").onclick = async () => {
    try {
      await navigator.clipboard.writeText(location.href);
      tell("The link to what this page shows is copied.");
    } catch {
      tell("This page may not copy. Its address is the link to what it shows.");
    }
  };
}

async function main() {
  const game = await connect();
  game.pieceNamed = new Map(game.pieces.map((piece) => [piece.name, piece]));
  await Promise.all([startLineups(), startDesk()]);
  const parts = [
    startHeader, startUndo, startRoster, startBoard, startUnitBar, startTextFields,
    startSummary, startTabs, startImprove, startAdvice, startMine,
    startPatch, startOverrides, startKnobs, startPreview, startFight, startViews,
  ];
  for (const start of parts) start(game);
  await state.start();
}

main().catch(complain);
