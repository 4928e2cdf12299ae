// Plays a replay, with pause, speed and scrubbing.

import { $ } from "./dom.js";
import { showFighters } from "./fighters.js";
import { showLog } from "./log.js";
import { showTallies } from "./tallies.js";
import { Timeline } from "./timeline.js";

const keyStepSeconds = 0.25;

export class Player {
  #time = 0;
  #frame; // The pending animation frame, while playing.

  constructor(game, { log = [], account = [], ...fight }) {
    this.length = fight.ending.seconds;
    this.timeline = new Timeline(game.board, { units: fight.units, log });
    this.drawFighters = showFighters(game, fight.units);
    this.drawTallies = showTallies(fight);
    this.drawLog = showLog([...account, verdict(fight.ending)]);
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
    const { looks, tallies, happened } = this.timeline.frameAt(ended ? this.length + 1 : this.#time);
    this.drawTallies(tallies); // A summon's row takes room from the log, so this comes first.
    this.drawLog(ended ? happened + 1 : happened); // The verdict is one more line.
    this.drawFighters(looks);
    $("scrub").value = this.#time;
    $("scrub").ariaValueText = $("clock").textContent = `${this.#time.toFixed(1)} s`;
  }
}

function verdict({ winner, timed_out }) {
  const words = { A: "Your board (A) wins", B: "The opponent (B) wins", draw: "It is a draw" }[winner];
  return words + (timed_out ? " at the time limit." : ".");
}
