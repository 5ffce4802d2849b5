// Each part of a lesson ends with a button that downloads the work, under the student's name.

import { hasWork, signOf } from "./editions.js";
import { element } from "./parts.js";
import { eachLook, factsOf, isSite, sourceOf, tagsOf } from "./scope.js";

const BEHIND = "You have work that is not downloaded.";
const NO_NAME = "Type your name at the top of the lesson first, and the file will carry it.";
const LOOK_EVERY = 1000; // milliseconds

// The front page of a class website reads this too.
export const downloadedKey = (path) => `gamekit downloaded ${path}`;
export const isBehind = (path, notebook) =>
  hasWork(notebook) && localStorage.getItem(downloadedKey(path)) !== signOf(notebook);

export default function activate(app) {
  const lastLook = new WeakMap();
  eachLook(app, (panel) => {
    if (!factsOf(panel)?.lesson || Date.now() - lastLook.get(panel) < LOOK_EVERY) return;
    lastLook.set(panel, Date.now());
    update(panel);
  });
  app.commands.commandExecuted.connect((_, { id }) => {
    const panel = app.shell.currentWidget;
    if (id === "docmanager:download" && panel?.context && factsOf(panel)) noteDownload(panel);
  });
}

// Only what is needed to tell whether there is work: the outputs can be megabytes.
function outlineOf(panel) {
  const cells = panel.content.widgets.map((cell) =>
    ({ id: cell.model.id, source: sourceOf(cell), metadata: { tags: tagsOf(cell) } }));
  return { cells, metadata: { gamekit: factsOf(panel) } };
}

function update(panel) {
  const ends = lastCellsOfParts(panel.content.widgets);
  const behind = isSite() && isBehind(panel.context.path, outlineOf(panel));
  const words = [behind ? BEHIND : "", nameIn(panel) === "" ? NO_NAME : ""].join(" ");
  for (const cell of panel.content.widgets) {
    let row = cell.node.querySelector(":scope > .gamekit-download");
    if (!ends.includes(cell)) row?.remove();
    else if (!row) cell.node.append((row = buttonFor(panel, "Download my work")));
    if (row && row.lastChild.textContent !== words) row.lastChild.textContent = words;
  }
  let reminder = panel.node.querySelector(".gamekit-reminder");
  if (!reminder && behind) {
    panel.node.append((reminder = buttonFor(panel, "Not downloaded yet")));
    reminder.classList.add("gamekit-reminder");
  }
  if (reminder) reminder.hidden = !behind;
}

function lastCellsOfParts(cells) {
  const isHeading = (cell) => cell.model.type === "markdown" && sourceOf(cell).startsWith("# ");
  const starts = cells.flatMap((cell, index) => (index && isHeading(cell) ? [index] : []));
  return [...starts.slice(1), cells.length].map((index) => cells[index - 1]);
}

function buttonFor(panel, label) {
  const button = element("button", { onclick: ({ detail }) => detail > 1 || download(panel) }, label);
  const row = element("div", { className: "gamekit-download" }, button, element("span"));
  for (const type of ["mousedown", "dblclick"]) row.addEventListener(type, (event) => event.stopPropagation());
  return row;
}

function nameIn(panel) {
  const cell = panel.content.widgets.find((one) => tagsOf(one).includes("name"));
  const typed = cell && sourceOf(cell).replace(/^[^:：]*[:：]/, "");
  return typed?.replace(/[\s\\/:*?"<>|]+/g, " ").trim().slice(0, 60);
}

function download(panel) {
  const { path, model } = panel.context, name = nameIn(panel);
  const stem = path.split("/").pop().replace(/\.ipynb$/, "");
  const file = name && !stem.includes(name) ? `${stem}_${name}` : stem;
  const href = URL.createObjectURL(new Blob([JSON.stringify(model.toJSON(), null, 1)]));
  element("a", { href, download: `${file}.ipynb` }).click();
  noteDownload(panel);
}

function noteDownload(panel) {
  localStorage.setItem(downloadedKey(panel.context.path), signOf(outlineOf(panel)));
  update(panel);
}
