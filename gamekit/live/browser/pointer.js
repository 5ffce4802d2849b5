// Mouse and touch. Left alone, ipycanvas would swallow the wheel and swipes.

const CANVAS_EVENTS = ["wheel", "mousemove", "mousedown", "mouseup", "mouseout",
                       "touchstart", "touchmove", "touchend", "touchcancel"];

const DOUBLE_CLICK = 500; // milliseconds
const SAME_SPOT = { mouse: 5, finger: 16 }; // pixels
const SWIPE = 24; // pixels

function sendPointer(board) {
  const { model, canvas, send, listen, unanswered, onAnswer } = board;
  const isSecondClick = watchDoubleClicks(board);
  const hasSwiped = sendSwipes(board);
  let heldMove, focusing;

  function where(event) {
    const box = canvas().getBoundingClientRect();
    const width = Math.min(box.width, box.height * canvas().width / canvas().height); // full screen
    return { x: 0.5 + (event.clientX - box.left - box.width / 2) / width, y: (event.clientY - box.top) / box.height };
  }

  // A finger may be starting to scroll, so its press counts only when it lifts.
  const pressesAtOnce = (event) => event.pointerType === "mouse" || model.get("drags");

  const press = (event) => send("press", { ...where(event), focusing, again: isSecondClick() });

  function sendHeldMove() {
    if (heldMove) send("move", heldMove);
    heldMove = null;
  }

  for (const type of CANVAS_EVENTS) listen(type, (event) => event.stopPropagation());

  listen("pointerdown", (event) => {
    // A click may be only to give the board the keys. A finger needs no keys.
    focusing = event.pointerType === "mouse" && document.activeElement !== canvas();
    if (event.button !== 0 || !pressesAtOnce(event)) return;
    heldMove = null;
    press(event);
  });
  listen("pointerup", (event) => {
    if (model.get("drags")) sendHeldMove();
    if (!pressesAtOnce(event) && !hasSwiped()) press(event);
  });
  listen("pointermove", (event) => {
    const dragging = model.get("drags") && event.buttons === 1;
    if (!dragging && !(model.get("hovers") && event.pointerType === "mouse")) return;
    heldMove = { ...where(event), dragging };
    if (!unanswered.move) sendHeldMove();
  });
  onAnswer("move", sendHeldMove);
}

// A second click is no answer to what the first brought up, so a button drops it unless it repeats.
function watchDoubleClicks({ listen }) {
  let last, second;
  listen("pointerdown", (event) => {
    const near = event.pointerType === "mouse" ? SAME_SPOT.mouse : SAME_SPOT.finger;
    second = Boolean(last) && event.timeStamp - last.timeStamp < DOUBLE_CLICK
      && Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < near;
    last = event;
  }, true);
  listen("keydown", () => { last = second = false; }, true);
  listen("click", (event) => {
    if (second && event.target.closest("button:not(.gamekit-repeats)")) event.stopPropagation();
  }, true);
  return () => second;
}

// On a stage that asks for swipes, each stretch of one is an arrow key.
function sendSwipes({ stage, send, listen }) {
  let from, latest;
  listen("pointerdown", (event) => {
    from = event.pointerType !== "mouse" && stage().matches(".gamekit-swipes") ? event : null;
    latest = null;
  });
  listen("pointermove", (event) => {
    if (event.pointerId !== from?.pointerId) return;
    const right = event.clientX - from.clientX, down = event.clientY - from.clientY;
    if (Math.hypot(right, down) < SWIPE) return;
    const across = right > 0 ? "ArrowRight" : "ArrowLeft";
    const along = down > 0 ? "ArrowDown" : "ArrowUp";
    const key = Math.abs(right) > Math.abs(down) ? across : along;
    if (key !== latest) send("key", { key });
    [from, latest] = [event, key];
  });
  return () => Boolean(latest);
}
