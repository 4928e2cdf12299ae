// Requests whose answers fill a part of the page.

import { post } from "./api.js";
import { fill } from "./dom.js";
import { complain, forgive } from "./notice.js";

/** Has at most one request under way. Calling one off also stops the server's work on it. */
export class Task {
  #controller;

  /** The node is where answers are shown. */
  constructor(node) {
    this.node = node;
  }

  /** Posts a request, and shows what render makes of the answer. */
  async run(route, body, render) {
    this.#controller?.abort();
    const { signal } = (this.#controller = new AbortController());
    this.node.ariaBusy = true;
    try {
      fill(this.node, render(await post(route, body, signal)));
      this.node.firstElementChild?.scrollIntoView({ block: "nearest" });
      forgive();
    } catch (error) {
      complain(error);
    } finally {
      if (!signal.aborted) this.node.ariaBusy = false;
    }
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
