// The browser's end of link.py, which joins the scripts of this folder into one module.

function initialize({ model }) {
  addStyles(model.get("styles"));
  showMissedWidgets(model.widget_manager);
}

// anywidget's own `_css` is set again for each board, which makes the browser restyle the whole page.
function addStyles(styles) {
  const id = "gamekit-styles";
  const sheet = document.getElementById(id) ?? Object.assign(document.createElement("style"), { id });
  if (sheet.textContent !== styles) sheet.textContent = styles;
  if (!sheet.isConnected) document.head.append(sheet);
}

async function render({ model, el }) {
  const link = await model.widget_manager.get_model(model.get("link"));
  const board = connect(link, el);
  const parts = [showWords, watchKernel, sendPointer, sendKeys, sendTicks, revealBoard, offerFullScreen];
  for (const part of parts) part(board);
  board.greet();
  return board.remove;
}

// What the parts share, for one view of a board.
function connect(model, el) {
  const view = Math.random().toString(36).slice(2);
  const alive = new AbortController();
  const unanswered = { tick: 0, move: 0 };
  const { afterPaint, isPainting } = watchPainter(model);
  const stage = () => el.closest(".gamekit-stage");
  const canvas = () => stage()?.querySelector("canvas");
  const onRemove = (tidy) => alive.signal.addEventListener("abort", tidy);

  function on(event, handle) {
    model.on(event, handle);
    onRemove(() => model.off(event, handle));
  }

  const isFine = () => devicePixelRatio > 1 || Boolean(stage()?.matches(".gamekit-wide"));

  function send(type, details) {
    if (whyLost(model)) return;
    if (type in unanswered) unanswered[type] += 1;
    model.send({ type, view, epoch: model.get("epoch"), hidpi: isFine(), ...details });
  }

  // Ask for a whole frame. Answers that were on their way may have been lost with the connection.
  function greet() {
    for (const type in unanswered) unanswered[type] = 0;
    send("shown", { protected: Boolean(window.gamekitProtects) });
  }

  // An answer counts once the frame that came with it is painted.
  function onAnswer(type, handle) {
    on("msg:custom", (answer) => {
      if (answer.view === view && answer.type === type) afterPaint(handle);
    });
  }
  for (const type in unanswered) {
    onAnswer(type, () => { unanswered[type] = Math.max(0, unanswered[type] - 1); });
  }

  // On the window, which is ahead of both Jupyter and ipycanvas.
  function listen(type, handle, anywhere = false) {
    const ours = (target) =>
      target instanceof Element && (anywhere ? stage()?.contains(target) : target === canvas());
    const options = { capture: true, signal: alive.signal };
    window.addEventListener(type, (event) => ours(event.target) && handle(event), options);
  }

  function remove() {
    alive.abort();
    send("gone");
  }

  return { model, el, view, stage, canvas, afterPaint, isPainting, unanswered,
           on, send, greet, onAnswer, listen, onRemove, remove };
}

export default { initialize, render };
