// After a save, Jupyter waits ten times as long as that save took. So one slow save on a busy
// laptop would leave a minute's work unsaved. This clock keeps its pace.

import { eachLook, factsOf, isOurs } from "./scope.js";

const PERIOD = 5000; // milliseconds
const RUNS = /^(notebook:run-|runmenu:|notebook:restart-)/;

export default function activate(app) {
  const autosaves = new WeakMap();

  function saveAll() {
    if (!app.commands.isToggled("docmanager:toggle-autosave")) return;
    if (app.info?.isConnected === false) return;
    for (const { context } of [...app.shell.widgets("main")].filter(isOurs)) {
      if (!autosaves.has(context)) autosaves.set(context, takeOverSaving(context));
      autosaves.get(context)();
    }
  }

  setInterval(saveAll, PERIOD);
  app.commands.commandExecuted.connect((_, { id }) => {
    if (!RUNS.test(id) || !isOurs(app.shell.currentWidget)) return;
    dropStoredOutputs(app.shell.currentWidget);
    saveAll(); // the cell may never end
  });

  // With the times, marking can run the cells in the order in which the student did.
  eachLook(app, (panel) => {
    const { content } = panel;
    if (!factsOf(panel)?.sets || content.notebookConfig.recordTiming) return;
    content.notebookConfig = { ...content.notebookConfig, recordTiming: true };
  });
}

// The repository's own notebooks come with outputs. While any of those is left, Jupyter distrusts
// the whole notebook, and after a reload shows its boards as still pictures.
function dropStoredOutputs(panel) {
  if (!factsOf(panel)?.original) return;
  for (const { model } of panel.content.widgets) {
    if (model.type === "code" && !model.trusted && model.outputs.length) model.clearExecution();
  }
}

// A document's saves must go one at a time. Of two that overlap, the second takes the first for
// another program's, and asks whether to overwrite it.
function takeOverSaving(context) {
  const save = context.save.bind(context);
  let underWay = null, next = null;

  context.save = () => {
    if (!underWay) return (underWay = save().finally(() => { underWay = null; }));
    // All who ask meanwhile share one more save. If this one fails, the user is told only once.
    return (next ??= underWay.finally(() => { next = null; }).then(() => context.save()));
  };

  return function autosave() {
    if (underWay || !context.model.dirty || !context.contentsModel?.writable) return;
    context.save().catch(console.warn); // Jupyter has already told the user
  };
}
