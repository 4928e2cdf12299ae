// Fights the two lineups, and switches the page between editing and the replay. The page's state
// has a seed for just as long as it shows a replay.

import { onRevision } from "./desk.js";
import { $, simulated } from "./dom.js";
import { patchOfFights } from "./patch.js";
import { Player } from "./player.js";
import { change, register } from "./state.js";
import { select, sides, textOf } from "./store.js";
import { Task } from "./task.js";
import { fieldTyped, onBlank } from "./text.js";

const fights = 500;
const firstSeed = "1";
const needsPieces = "Field pieces on both sides to watch them fight.";
let player;

export function startFight(game) {
  const task = new Task($("series"));
  const unpatched = new Task($("unpatched"));
  let shownSeed = null;
  const show = (seed = shownSeed) => {
    shownSeed = seed;
    player?.pause();
    unpatched.clear();
    if (seed === null) {
      task.clear();
      return showReplay(false);
    }
    const [question, patch] = [{ a: textOf("board"), b: textOf("opponent"), fights, seed }, patchOfFights()];
    task.run("fight", { ...question, patch, log: true }, (result) => {
      watch(game, seed, result);
      if (patch) unpatched.run("fight", question, (before) => `As studied: ${simulated(before.win_rate, before)}.`);
      return `Your board (A)${patch ? ", under the patch" : ""}: ${simulated(result.win_rate, result)}.`;
    }, () => showReplay(false));
  };
  register({ keys: ["seed"], follows: [...sides, "set"], lapsesWith: sides, read: readSeed, show });
  onRevision(show);

  const leave = () => change({ seed: null });
  $("fight").onclick = async () => (await fieldTyped(...sides)) && change({ seed: firstSeed });
  $("leave").onclick = leave;
  $("replay").onkeydown = $("explanation").onkeydown = ({ key }) => {
    if (key === "Escape") leave();
  };
  onBlank(sides, (blank) => {
    $("fight-note").textContent = obstacle(game) ?? (blank ? needsPieces : "");
    $("fight").disabled = $("fight-note").textContent !== "";
  });
}

/** Returns a state's seed, or null. It is a BigInt, since a Number would round most seeds. */
function readSeed(state) {
  const text = state.get("seed");
  if (!text) return null;
  if (!/^\d+$/.test(text) || BigInt(text) >= 2n ** 64n) throw new Error("A seed is a whole number from 0 to 2⁶⁴ − 1.");
  if (!sides.every((side) => state.get(side))) throw new Error(needsPieces);
  return BigInt(text);
}

/** Says why a game has no fights, if it has none. */
function obstacle(game) {
  if (game.history_only) return "This game has no combat numbers, so nothing can be fought.";
  if (!game.can_fight) return "An outside judge fights this game, and gives no replay.";
}

/** Plays the first fight of a series. */
function watch(game, seed, result) {
  select(null);
  showReplay(true);
  $("seed").textContent = `Seed ${seed}`;
  $("same-fight").hidden = result.another_seed !== undefined;
  $("another").disabled = result.another_seed === undefined;
  $("another").onclick = () => change({ seed: result.another_seed });
  player = new Player(game, result);
  player.play();
}

function showReplay(shown) {
  player?.pause();
  const [editing, replay] = [[$("editing"), $("roster")], [$("replay"), $("explanation"), $("fighters")]];
  const hadFocus = (shown ? editing : replay).some((node) => node.contains(document.activeElement));
  for (const node of editing) node.hidden = shown;
  for (const node of replay) node.hidden = !shown;
  $("cells").inert = shown;
  if (hadFocus) $(shown ? "play" : "fight").focus({ preventScroll: true });
}
