// After a save, Jupyter waits ten times as long as that save took. So one slow save on a busy
// laptop would leave a minute's work unsaved. This clock keeps its pace.

const PERIOD = 5000; // milliseconds

export default {
  id: "gamekit:autosave",
  autoStart: true,
  activate(app) {
    const autosaves = new WeakMap();
    setInterval(() => {
      if (!app.commands.isToggled("docmanager:toggle-autosave")) return;
      if (app.info?.isConnected === false) return;
      for (const { context } of app.shell.widgets("main")) {
        if (!context?.isReady) continue;
        if (!autosaves.has(context)) autosaves.set(context, takeOverSaving(context));
        autosaves.get(context)();
      }
    }, PERIOD);
  },
};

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
