// The Undo button, and Ctrl+Z or Cmd+Z.

import { $, isTyping } from "./dom.js";
import { canUndo, onShown, undo } from "./state.js";

export function startUndo() {
  onShown(() => ($("undo").disabled = !canUndo()));
  $("undo").onclick = undo;
  addEventListener("keydown", (event) => {
    const { ctrlKey, metaKey, shiftKey, altKey, key } = event;
    if (!(ctrlKey || metaKey) || shiftKey || altKey || key.toLowerCase() !== "z" || isTyping(event)) return;
    event.preventDefault();
    undo();
  });
}
