// Dragging by mouse, pen or finger. The browser's own drag and drop is not used, since not every
// browser starts it from a button or from a touch.

import { setVariables } from "./dom.js";

const slackPixels = 6; // A click may wander this far.

/**
 * Lets a node be dragged while it has the class "movable". It has the class "dragged" meanwhile, and its
 * offset in --dx and --dy. onDrop gets the element at which it is let go, and onClick any other press.
 */
export function allowDrag(node, { onDrop, onClick }) {
  let origin = null;
  let moved = false;
  node.onpointerdown = (event) => {
    moved = false;
    if (event.button !== 0 || !node.classList.contains("movable")) return;
    origin = event;
    node.setPointerCapture(event.pointerId);
  };
  node.onpointermove = (event) => {
    if (event.pointerId !== origin?.pointerId) return;
    const [dx, dy] = [event.clientX - origin.clientX, event.clientY - origin.clientY];
    moved ||= Math.hypot(dx, dy) > slackPixels;
    node.classList.toggle("dragged", moved);
    setVariables(node, { dx: `${dx}px`, dy: `${dy}px` });
  };
  node.onpointerup = (event) => {
    if (origin && moved) onDrop(document.elementFromPoint(event.clientX, event.clientY));
  };
  node.onlostpointercapture = () => {
    origin = null;
    node.classList.remove("dragged");
  };
  // A drag with a mouse ends in a click too. One by a key has no detail.
  node.onclick = (event) => {
    if (!moved || event.detail === 0) onClick();
  };
}
