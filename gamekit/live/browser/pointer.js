// Mouse and touch. Left alone, ipycanvas would swallow the wheel and swipes.

const CANVAS_EVENTS = ["wheel", "mousemove", "mousedown", "mouseup", "mouseout",
                       "touchstart", "touchmove", "touchend", "touchcancel"];

function sendPointer({ model, canvas, send, listen, unanswered, onAnswer }) {
  let heldMove, focusing;

  function where(event) {
    const box = canvas().getBoundingClientRect();
    return { x: (event.clientX - box.left) / box.width, y: (event.clientY - box.top) / box.height };
  }

  // A finger may be starting to scroll, so its press counts only when it lifts.
  const pressesAtOnce = (event) => event.pointerType === "mouse" || model.get("drags");

  function sendHeldMove() {
    if (heldMove) send("move", heldMove);
    heldMove = null;
  }

  for (const type of CANVAS_EVENTS) listen(type, (event) => event.stopPropagation());

  listen("pointerdown", (event) => {
    focusing = document.activeElement !== canvas();
    if (event.button !== 0 || !pressesAtOnce(event)) return;
    heldMove = null;
    send("press", { ...where(event), focusing });
  });
  listen("pointerup", (event) => {
    if (model.get("drags")) sendHeldMove();
    if (!pressesAtOnce(event)) send("press", { ...where(event), focusing });
  });
  listen("pointermove", (event) => {
    const dragging = model.get("drags") && event.buttons === 1;
    if (!dragging && !(model.get("hovers") && event.pointerType === "mouse")) return;
    heldMove = { ...where(event), dragging };
    if (!unanswered.move) sendHeldMove();
  });
  onAnswer("move", sendHeldMove);
}
