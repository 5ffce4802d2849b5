// The browser's end of link.py. It shows the status line, and sends input and clock ticks.
//
// It listens on the window, ahead of both Jupyter and ipycanvas. Left alone, Jupyter would act on
// the game's keys (d d deletes a cell), and ipycanvas would swallow Tab, the wheel and swipes.

const CANVAS_EVENTS = ["wheel", "mousemove", "mousedown", "mouseup", "mouseout",
                       "touchstart", "touchmove", "touchend", "touchcancel"];
const BROWSER_KEYS = /^(Tab|PageUp|PageDown|Home|End|Shift|Control|Alt|Meta|F\d+)$/;
const TICKS_AHEAD = 3; // enough to keep the pace over a slow network

function render({ model, el }) {
  const view = Math.random().toString(36).slice(2);
  const alive = new AbortController();
  const unanswered = { tick: 0, move: 0 };
  let timer, heldMove, focusing;

  const stage = () => el.closest(".gamekit-stage");
  const canvas = () => stage()?.querySelector("canvas");

  function send(type, details) {
    if (type in unanswered) unanswered[type] += 1;
    model.send({ type, view, epoch: model.get("epoch"), ...details });
  }

  function listen(type, handle, anywhere = false) {
    const ours = (target) =>
      target instanceof Element && (anywhere ? stage()?.contains(target) : target === canvas());
    const options = { capture: true, signal: alive.signal };
    window.addEventListener(type, (event) => ours(event.target) && handle(event), options);
  }

  // --- Mouse and touch ---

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

  // After a click anywhere on the stage, the keys belong to the board again.
  const focusBoard = () => setTimeout(() => canvas()?.focus({ preventScroll: true }));
  listen("click", (event) => {
    if (event.detail && !event.target.closest("select, input[type=text], pre")) focusBoard();
  }, true);
  listen("change", (event) => {
    if (event.target.matches("select") && event.target.dataset.byPointer) focusBoard();
  }, true);
  listen("pointerdown", (event) => { event.target.dataset.byPointer = "yes"; }, true);

  // A control that is disabled or hidden would take the keys with it, so it hands them back.
  const watcher = new MutationObserver(([{ target }]) => {
    if (target === document.activeElement && (target.disabled || !target.offsetParent)) focusBoard();
  });
  listen("focusin", ({ target }) => {
    watcher.disconnect();
    if (target !== canvas()) watcher.observe(target, { attributeFilter: ["disabled", "style"] });
  }, true);

  // --- Keys ---

  listen("keydown", (event) => {
    const { key, target } = event;
    const command = event.ctrlKey || event.metaKey || event.altKey;
    const forJupyter = command || key === "Escape" || (key === "Enter" && event.shiftKey);
    delete target.dataset.byPointer;
    target.toggleAttribute("data-lm-suppress-shortcuts", !forJupyter);
    if (target !== canvas()) return;
    event.stopPropagation();
    if (BROWSER_KEYS.test(key)) return;
    if (forJupyter) return handToJupyter(event);
    event.preventDefault();
    send("key", { key: key.length === 1 ? key.toLowerCase() : key });
  }, true);

  function handToJupyter(event) {
    const cell = el.closest(".jp-Cell");
    if (!cell) return canvas().blur();
    cell.focus({ preventScroll: true });
    if (!cell.dispatchEvent(new KeyboardEvent("keydown", event))) event.preventDefault();
    if (event.key !== "Escape" && event.key !== "Enter") focusBoard();
  }

  // --- The clock ---

  function claim() {
    if (model.get("driver") !== view) send("claim");
  }
  listen("pointerdown", claim, true);
  listen("focusin", claim, true);

  function inSight() {
    const box = stage()?.getBoundingClientRect();
    return !document.hidden && box?.height > 0 && box.bottom > 0 && box.top < window.innerHeight;
  }

  function tick() {
    if (model.get("driver") !== view) return;
    if (!inSight()) {
      clearInterval(timer);
      send("away");
    } else if (unanswered.tick < TICKS_AHEAD) send("tick");
  }

  function setClock() {
    clearInterval(timer);
    if (model.get("period")) timer = setInterval(tick, 1000 * model.get("period"));
  }

  model.on("change:period", setClock);
  model.on("msg:custom", (answer) => {
    if (answer.view !== view) return;
    unanswered[answer.type] -= 1;
    if (answer.type === "move") sendHeldMove();
  });

  // --- The status line ---

  const showStatus = () => { el.textContent = model.get("status"); };
  el.classList.add("gamekit-status");
  el.setAttribute("role", "status");
  model.on("change:status", showStatus);

  showStatus();
  setClock();
  send("shown");
  return () => {
    alive.abort();
    watcher.disconnect();
    clearInterval(timer);
    try { send("gone"); } catch { /* the kernel went first */ }
  };
}

export default { render };
