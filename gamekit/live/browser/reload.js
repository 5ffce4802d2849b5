// After a reload, an output looks for its widget every 100 ms and gives up after two seconds. On a
// busy page those can end just as the widgets are built, and it gives up on a widget that is there.

const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
const AFTER_THE_LAST_LOOK = 200; // ms
const WATCHED = Symbol.for("gamekit.watched"); // each board has its own copy of this module

function showMissedWidgets(manager) {
  if (!manager.restored || manager[WATCHED]) return;
  manager[WATCHED] = true;
  const soon = () => setTimeout(() => showIfMissed(manager), AFTER_THE_LAST_LOOK);
  manager.restored.connect(soon);
  if (manager.restoredStatus) soon();
}

function showIfMissed(manager) {
  const outputs = [...(manager.context?.model.cells ?? [])].flatMap(({ outputs }) =>
    Array.from({ length: outputs?.length ?? 0 }, (_, index) => outputs.get(index)));
  outputs.forEach(async (output) => {
    const id = output.data[WIDGET_VIEW]?.model_id;
    if (!manager.has_model(id)) return;
    const { views } = await manager.get_model(id);
    if (Object.keys(views).length === 0) output.setData({}); // changes nothing, and renders it again
  });
}
