// Which documents are the kit's business. Every other one behaves as Jupyter always does.

const withBoards = new WeakSet();

export const isSite = () => Boolean(document.getElementById("gamekit-notices"));
export const factsOf = (panel) => panel.context.model.getMetadata?.("gamekit");
export const tagsOf = (cell) => cell.model.getMetadata("tags") ?? [];
export const sourceOf = (cell) => cell.model.sharedModel.source;

// A lesson, a notebook that has shown a live board, or anything on a class website.
export function isOurs(panel) {
  if (!panel?.context?.isReady) return false;
  if (isSite() || withBoards.has(panel) || factsOf(panel)) return true;
  const hasBoard = Boolean(panel.node.querySelector(".gamekit-stage, .gamekit-stand-in"));
  if (hasBoard) withBoards.add(panel);
  return hasBoard;
}

export function ourNotebooks(app) {
  return [...app.shell.widgets("main")].filter((one) => one.content?.activeCell && isOurs(one));
}

export function notebookAround(app, node) {
  return ourNotebooks(app).find((panel) => panel.content.node.contains(node));
}

// Jupyter tells only extensions that are built with it when a notebook opens, so this one looks.
export function eachLook(app, handle) {
  setInterval(() => ourNotebooks(app).forEach(handle), 250);
}

export function onceEach(app, handle) {
  const seen = new WeakSet();
  eachLook(app, (panel) => seen.has(panel) || (seen.add(panel), handle(panel)));
}

// Whether the user has pressed, typed or scrolled since `since()` was called.
export function watchUser() {
  let moves = 0;
  for (const type of ["pointerdown", "keydown", "wheel"]) {
    window.addEventListener(type, () => { moves += 1; }, { capture: true, passive: true });
  }
  return function since() {
    const before = moves;
    return () => moves !== before;
  };
}
