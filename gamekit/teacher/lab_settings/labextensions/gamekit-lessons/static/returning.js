// A student comes back to a part with Run All Above Selected Cell. The outputs that this makes
// push the part out of the window, so go back to it, or to the error that stopped the run.

import { isOurs, onceEach, watchUser } from "./scope.js";

const SETTLING = [0, 500, 1500]; // milliseconds. Boards get their size a little after their cells end

export default function activate(app) {
  const since = watchUser();
  onceEach(app, ({ content }) => {
    content.selectionChanged.connect(() => setTimeout(() => selectHeadingAlone(content)));
  });

  app.commands.commandExecuted.connect(async (_, { id, result }) => {
    if (id !== "notebook:run-all-above" || !isOurs(app.shell.currentWidget)) return;
    const notebook = app.shell.currentWidget.content, hasMoved = since();
    const chosen = notebook.activeCell;
    await Promise.allSettled([result]);
    const failed = notebook.widgets.slice(0, notebook.widgets.indexOf(chosen)).find(hasError);
    if (failed && !hasMoved()) notebook.activeCellIndex = notebook.widgets.indexOf(failed); // this unfolds it
    for (const delay of SETTLING) {
      setTimeout(() => hasMoved() || notebook.scrollToCell(failed ?? chosen, failed ? "end" : "start"), delay);
    }
  });
}

function hasError({ model: { outputs } }) {
  return Array.from({ length: outputs?.length ?? 0 }).some((_, n) => outputs.get(n).type === "error");
}

// Jupyter selects a folded heading with all that it hides, and then greys the command out.
function selectHeadingAlone(notebook) {
  const others = notebook.widgets.filter((cell) => cell !== notebook.activeCell && notebook.isSelected(cell));
  const isFolded = notebook.activeCell?.headingCollapsed;
  if (isFolded && others.length && others.every((cell) => cell.isHidden)) notebook.deselectAll();
}
