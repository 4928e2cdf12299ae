// Plays a replay, with pause, speed and scrubbing.

import { $, el, fill } from "./dom.js";
import { showFighters } from "./fighters.js";
import { frameAt } from "./timeline.js";

const linesShown = 3;
const keyStepSeconds = 0.25;

export class Player {
  #time = 0;
  #frame; // The pending animation frame, while playing.
  #happened;

  constructor(game, fight) {
    this.board = game.board;
    this.fight = { log: [], account: [], ...fight };
    this.length = fight.ending.seconds;
    this.drawFighters = showFighters(game, fight.units);
    $("scrub").max = this.length;
    $("scrub").oninput = () => this.#scrubTo($("scrub").valueAsNumber);
    $("scrub").onkeydown = (event) => this.#step(event);
    $("play").onclick = () => (this.#frame ? this.pause() : this.play());
    this.#seek(0);
  }

  play() {
    if (this.#time >= this.length) this.#seek(0);
    $("play").textContent = "Pause";
    let last;
    const advance = (now) => {
      this.#seek(this.#time + ((now - (last ?? now)) / 1000) * Number($("speed").value));
      last = now;
      if (this.#time >= this.length) this.pause();
      else this.#frame = requestAnimationFrame(advance);
    };
    this.#frame = requestAnimationFrame(advance);
  }

  pause() {
    cancelAnimationFrame(this.#frame);
    this.#frame = undefined;
    $("play").textContent = "Play";
  }

  #scrubTo(time) {
    this.pause();
    this.#seek(time);
  }

  // A slider without steps, which alone can reach the exact end, has no useful arrow keys.
  #step(event) {
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!direction) return;
    event.preventDefault();
    this.#scrubTo(this.#time + direction * keyStepSeconds);
  }

  #seek(time) {
    this.#time = Math.min(Math.max(time, 0), this.length);
    const ended = this.length - this.#time < 1e-3; // The length is rounded, and may fall short of the last events.
    if (ended) this.#time = this.length;
    const { states, happened } = frameAt(this.board, this.fight, ended ? this.length + 1 : this.#time);
    this.drawFighters(states);
    $("scrub").value = this.#time;
    $("scrub").ariaValueText = $("clock").textContent = `${this.#time.toFixed(1)} s`;
    this.#tell(happened, ended);
  }

  #tell(happened, ended) {
    if (happened === this.#happened && !ended) return;
    this.#happened = ended ? undefined : happened;
    const lines = this.fight.account.slice(Math.max(0, happened - linesShown), happened);
    if (ended) lines.push(verdict(this.fight.ending));
    fill($("account"), lines.slice(-linesShown).map((line) => el("li", {}, line)));
  }
}

function verdict({ winner, timed_out }) {
  const words = { A: "Your board (A) wins", B: "The opponent (B) wins", draw: "It is a draw" }[winner];
  return words + (timed_out ? " at the time limit." : ".");
}
