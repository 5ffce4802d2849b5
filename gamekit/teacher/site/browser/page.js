// What the site adds to each of Jupyter's pages.

import { announce } from "../extensions/gamekit-lessons/static/parts.js";
import { replaceWith } from "../extensions/gamekit-lessons/static/updating.js";
import { forget, waiting } from "./handover.js";
import { Keeper } from "./saving.js";
import { explainInterrupt } from "./status.js";

const kept = new WeakSet();
let app;

// Only an extension is told when the app starts or a document opens. This script has to look.
setInterval(() => {
  if (!app && window.jupyterapp) {
    app = window.jupyterapp;
    app.commands.commandExecuted.connect((_, { id }) => /interrupt/.test(id) && explainInterrupt());
    app.restored.then(() => document.getElementById("gamekit-opening").remove());
  }
  for (const panel of app?.shell.widgets("main") ?? []) {
    if (!panel.context || kept.has(panel.context)) continue;
    kept.add(panel.context);
    takeBack(new Keeper(panel));
  }
}, 100);

// Open the file that the student gave to the front page, once this tab may save it.
async function takeBack(keeper) {
  const { panel, context } = keeper;
  const notebook = await waiting(context.path);
  if (!notebook) return;
  while (!(keeper.mine && context.isReady)) await new Promise(later => setTimeout(later, 100));
  const kept = await replaceWith(app.serviceManager.contents, panel, notebook);
  await forget(context.path);
  announce(panel, `This is the file that you chose. ${kept} Choose Run ▸ Run All Cells.`, { OK() {} });
}
