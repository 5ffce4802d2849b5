// A game's keys must not edit the lesson. Jupyter's d d deletes a cell, and is also two steps to
// the right. The toolbar and the menus still do all that these keys would.

import { notebookAround, tagsOf } from "./scope.js";

const HARMLESS = /^[jk]$/i; // they only move from cell to cell
const SUPPRESS = "data-lm-suppress-shortcuts";

export default function activate(app) {
  let marked = null; // the element that hid the latest key from Jupyter

  window.addEventListener("keydown", (event) => {
    const { target } = event;
    marked?.removeAttribute(SUPPRESS);
    marked = null;
    if (event.ctrlKey || event.metaKey || event.altKey || !target.closest) return;
    if (target.hasAttribute(SUPPRESS) || target.closest(".gamekit-stage, .cm-editor")) return;
    const panel = notebookAround(app, target);
    if (!panel || !couldEdit(event, panel.content.activeCell)) return;
    (marked = target).setAttribute(SUPPRESS, "");
  }, true);
}

function couldEdit({ key, shiftKey }, cell) {
  if (key !== "Enter") return key === "ArrowLeft" || (key.length === 1 && !HARMLESS.test(key));
  return !shiftKey && cell.model.type === "markdown" && !tagsOf(cell).includes("answer");
}
