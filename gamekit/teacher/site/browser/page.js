// What the site adds to each of Jupyter's pages.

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
    new Keeper(panel);
  }
}, 100);
