// Requests whose answers fill a part of the page.

import { post } from "./api.js";
import { el, fill } from "./dom.js";

/** Has at most one request under way. Calling one off also stops the server's work on it. */
export class Task {
  #controller;

  /** The node is where answers are shown. */
  constructor(node) {
    this.node = node;
  }

  /** Posts a request, and shows what render makes of the answer. If it fails, the reason takes that place. */
  async run(route, body, render, onFailure) {
    this.#controller?.abort();
    const { signal } = (this.#controller = new AbortController());
    this.node.ariaBusy = true;
    try {
      fill(this.node, render(await post(route, body, signal)));
    } catch (error) {
      if (signal.aborted) return;
      fill(this.node, el("p", { className: "error" }, error.message));
      onFailure?.();
    }
    this.node.ariaBusy = false;
    this.node.firstElementChild?.scrollIntoView({ block: "nearest" });
  }

  /**
   * Drops an answer, shown or still to come, to a question that no longer stands.
   * If the focus is in the answer, it goes back to the form that asked.
   */
  clear(form) {
    if (this.node.contains(document.activeElement)) form?.querySelector(".primary").focus();
    this.#controller?.abort();
    this.node.ariaBusy = false;
    fill(this.node);
  }
}
