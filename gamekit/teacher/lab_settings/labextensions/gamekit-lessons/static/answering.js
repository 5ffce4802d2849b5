// To write an answer, a click and typing are all that it takes.

import { notebookAround, sourceOf, tagsOf } from "./scope.js";

const PLACEHOLDER = /^\*(Double-c|C)lick here to write your answer\.\*$/;
const PATIENCE = 60; // frames, in which Jupyter may still be making the editor

export default function activate(app) {
  const answerAround = (node) => {
    const notebook = notebookAround(app, node)?.content;
    const cell = notebook?.widgets.find((one) => one.node.contains(node));
    return cell?.model.type === "markdown" && tagsOf(cell).includes("answer") ? [notebook, cell] : [];
  };

  window.addEventListener("mousedown", (event) => {
    const [notebook, cell] = event.button === 0 && !event.shiftKey ? answerAround(event.target) : [];
    if (!cell || event.target.closest("a, button, .cm-editor, .jp-cell-toolbar")) return;
    event.preventDefault();
    event.stopPropagation();
    edit(notebook, cell);
  }, true);

  // Jupyter's own handling of a double click would take the cursor away again.
  window.addEventListener("dblclick", (event) => {
    if (answerAround(event.target).length) event.stopPropagation();
  }, true);
}

async function edit(notebook, cell) {
  notebook.deselectAll();
  notebook.activeCellIndex = notebook.widgets.indexOf(cell);
  cell.rendered = false;
  notebook.mode = "edit";
  const placeholder = PLACEHOLDER.test(sourceOf(cell)) && sourceOf(cell);
  if (placeholder) cell.model.sharedModel.setSource("");
  for (let frame = 0; frame < PATIENCE && !cell.editor?.hasFocus(); frame++) {
    cell.editor?.focus();
    if (!cell.editor?.hasFocus()) await new Promise(requestAnimationFrame);
  }
  cell.editor?.setCursorPosition(cell.editor.getPositionAt(sourceOf(cell).length));
  if (!placeholder) return;
  notebook.activeCellChanged.connect(function putBack() {
    notebook.activeCellChanged.disconnect(putBack);
    if (cell.isDisposed || sourceOf(cell).trim()) return;
    cell.model.sharedModel.setSource(placeholder);
    cell.rendered = true;
  });
}
