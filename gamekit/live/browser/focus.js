// Who has the keys: a board, or Jupyter.

// After a click anywhere on the stage, the keys belong to the board again.
function keepKeys({ canvas, listen, onRemove }, focusBoard) {
  listen("click", (event) => {
    if (event.detail && !event.target.closest("select, input[type=text], [contenteditable=true], pre")) focusBoard();
  }, true);
  listen("change", (event) => {
    if (event.target.matches("select") && event.target.dataset.byPointer) focusBoard();
  }, true);
  listen("pointerdown", (event) => { event.target.dataset.byPointer = "yes"; }, true);
  listen("keydown", (event) => { delete event.target.dataset.byPointer; }, true);

  // A control that is disabled or hidden would take the keys with it, so it hands them back.
  const watcher = new MutationObserver(([{ target }]) => {
    if (target === document.activeElement && (target.disabled || !target.offsetParent)) focusBoard();
  });
  listen("focusin", ({ target }) => {
    watcher.disconnect();
    if (target !== canvas()) watcher.observe(target, { attributeFilter: ["disabled", "style", "class"] });
  }, true);
  onRemove(() => watcher.disconnect());
}

// Someone who runs a cell and sees a game just starts to play. So the board in sight takes a
// plain key, unless the user has picked a cell since, by a click or with Esc, and can see it.
function catchStrayKeys({ el, canvas, onRemove }, play) {
  let picked = false;

  function onPointer({ target }) {
    const output = target.closest?.(".jp-Cell-outputWrapper");
    if (target.closest?.(".jp-Cell")) picked = !output?.querySelector(".gamekit-stage");
  }

  function onKey(event) {
    if (!event.isTrusted) return;
    if (isRun(event)) picked = false;
    if (event.key === "Escape") picked = true;
    const notebook = el.closest(".jp-Notebook");
    const cell = notebook?.querySelector(".jp-Cell.jp-mod-active");
    if (!cell || !notebook.contains(event.target) || !isStray(event)) return;
    if ((picked && shareInSight(cell) > 0) || watchedCanvas(notebook, cell) !== canvas()) return;
    canvas().focus({ preventScroll: true });
    play(event);
  }

  for (const [type, handle] of [["pointerdown", onPointer], ["keydown", onKey]]) {
    window.addEventListener(type, handle, true);
    onRemove(() => window.removeEventListener(type, handle, true));
  }
}

// Could this key be meant for a game? Text that is being typed is not.
function isStray(event) {
  const { key, target } = event;
  const arrow = key.startsWith("Arrow");
  if (isCommand(event) || target.closest(".gamekit-stage")) return false;
  // Running the last cell opens an empty one, in which an arrow has nowhere to go.
  if (target.isContentEditable) return arrow && !target.textContent;
  return (arrow || key.length === 1) && !target.closest("input, textarea, select, button, canvas");
}

// The board that has just been run, if any of it is in sight; or else the one most in sight.
function watchedCanvas(notebook, cell) {
  const canvases = [...notebook.querySelectorAll(".gamekit-stage canvas")];
  const beside = (canvas) => cell.contains(canvas) || cell.previousElementSibling?.contains(canvas);
  const inSight = canvases.filter((canvas) => shareInSight(canvas) > 0);
  inSight.sort((a, b) => shareInSight(b) - shareInSight(a));
  return inSight.find(beside) ?? inSight.find((canvas) => shareInSight(canvas) > 1 / 3);
}

function shareInSight(element) {
  const box = element.getBoundingClientRect();
  const page = (element.closest(".jp-WindowedPanel-outer") ?? document.body).getBoundingClientRect();
  return (Math.min(box.bottom, page.bottom) - Math.max(box.top, page.top)) / (box.height || Infinity);
}
