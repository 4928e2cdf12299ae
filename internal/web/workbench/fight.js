// Fights the two lineups, and switches the board between editing and the replay.

import { $, simulated } from "./dom.js";
import { Player } from "./player.js";
import { lineups, on, select, sides, textOf } from "./store.js";
import { Task } from "./task.js";

const fights = 500;
let player;

export function startFight(game) {
  const task = new Task($("series"));
  let seed = 1;
  const fight = () =>
    task.run("fight", { a: textOf("board"), b: textOf("opponent"), fights, seed, log: true }, (result) => {
      watch(game, result);
      return `Your board (A): ${simulated(result.win_rate, result)}.`;
    });
  const stop = () => {
    task.clear();
    showReplay(false);
  };
  $("fight").onclick = fight;
  $("another").onclick = () => {
    seed++;
    fight();
  };
  $("leave").onclick = stop;
  $("replay").onkeydown = (event) => {
    if (event.key === "Escape") stop();
  };
  on("lineup", () => {
    stop();
    $("fight-note").textContent = obstacle(game);
    $("fight").disabled = Boolean(obstacle(game));
  });
}

/** Says why there can be no fight, if there cannot. */
function obstacle(game) {
  if (game.history_only) return "This game has no combat numbers, so nothing can be fought.";
  if (!game.can_fight) return "An outside judge fights this game, and the service runs none.";
  return sides.some((side) => lineups[side].size === 0) ? "Field pieces on both sides to watch them fight." : "";
}

function watch(game, result) {
  select(null);
  showReplay(true);
  player = new Player(game, result);
  player.play();
}

function showReplay(shown) {
  player?.pause();
  const hadFocus = $(shown ? "editing" : "replay").contains(document.activeElement);
  $("replay").hidden = $("fighters").hidden = !shown;
  $("editing").hidden = $("cells").inert = shown;
  if (hadFocus) $(shown ? "play" : "fight").focus({ preventScroll: true });
}
