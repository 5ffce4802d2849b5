// Shift+Enter scrolls to the next cell before a check has answered. That cell then keeps its
// place, so a tall verdict grows upwards, and its first words leave the window.

import { watchUser } from "./scope.js";

// For each command that runs one cell, how far it then moves the selection on.
const ADVANCE = {
  "notebook:run-cell": 0,
  "notebook:run-cell-and-select-next": 1,
  "notebook:run-cell-and-insert-below": 1,
};
const MARGIN = 8; // pixels
const SETTLING = 20; // frames, in which cells that come into sight may still change their size

export default function activate({ commands, shell }) {
  const since = watchUser();
  let latest = null; // the run whose verdict to show. The user's next move calls it off

  commands.commandExecuted.connect(async (_, { id, result }) => {
    const notebook = shell.currentWidget?.content;
    if (!(id in ADVANCE) || !notebook?.activeCell) return;
    const cell = notebook.widgets[notebook.activeCellIndex - ADVANCE[id]];
    const hasMoved = since(), isAwaited = () => latest === result && !hasMoved();
    latest = result;
    await Promise.allSettled([result]);
    for (let frame = 0; frame < SETTLING; frame++) {
      await new Promise(requestAnimationFrame);
      if (!isAwaited()) return;
      const verdict = cell?.node.querySelector(".gamekit-verdict");
      if (!verdict) continue;
      await verdict.querySelector("img")?.decode();
      if (isAwaited()) reveal(verdict, cell.node, notebook.outerNode);
    }
  });
}

// Scroll as little as will show the verdict and, if it is a failure, the code above it.
function reveal(verdict, cell, page) {
  const [words, code, sight] = [verdict, cell, page].map((one) => one.getBoundingClientRect());
  const top = verdict.matches(".gamekit-failed") ? code.top : words.top;
  const toShow = (y) => y - MARGIN - sight.top;
  // Each of these overrules the one before it.
  let down = Math.min(0, toShow(top));
  down = Math.max(down, words.bottom + MARGIN - sight.bottom);
  down = Math.min(down, toShow(words.top));
  page.scrollTop += down;
}
