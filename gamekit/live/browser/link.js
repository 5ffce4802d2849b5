// The browser's end of link.py, which joins the scripts of this folder into one module.

function render({ model, el }) {
  const board = connect(model, el);
  for (const part of [showStatus, sendPointer, sendKeys, sendTicks, revealBoard]) part(board);
  board.send("shown");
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

  function send(type, details) {
    if (type in unanswered) unanswered[type] += 1;
    model.send({ type, view, epoch: model.get("epoch"), hidpi: devicePixelRatio > 1, ...details });
  }

  // An answer counts once the frame that came with it is painted.
  function onAnswer(type, handle) {
    model.on("msg:custom", (answer) => {
      if (answer.view === view && answer.type === type) afterPaint(handle);
    });
  }
  for (const type in unanswered) onAnswer(type, () => { unanswered[type] -= 1; });

  // On the window, which is ahead of both Jupyter and ipycanvas.
  function listen(type, handle, anywhere = false) {
    const ours = (target) =>
      target instanceof Element && (anywhere ? stage()?.contains(target) : target === canvas());
    const options = { capture: true, signal: alive.signal };
    window.addEventListener(type, (event) => ours(event.target) && handle(event), options);
  }

  function remove() {
    alive.abort();
    try { send("gone"); } catch { /* the kernel went first */ }
  }

  return { afterPaint, isPainting,
           model, el, view, stage, canvas, send, unanswered, onAnswer, listen, onRemove, remove };
}

function showStatus({ afterPaint, model, el }) {
  function show() {
    const words = model.get("status");
    const heading = document.createElement("b");
    heading.textContent = words.split("\n")[0];
    const rest = words.slice(heading.textContent.length);
    afterPaint(() => el.replaceChildren(heading, rest)); // with the picture that they describe
  }
  el.classList.add("gamekit-status");
  el.setAttribute("role", "status");
  model.on("change:status", show);
  show();
}

export default { initialize, render };
