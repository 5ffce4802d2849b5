// After a reload, an output looks for its widget every 100 ms and gives up after two seconds. On a
// busy page those can end just as the widgets are built, and it gives up on a widget that is there.

const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
const AFTER_THE_LAST_LOOK = 200; // ms

function initialize({ model }) {
  setTimeout(() => showMissedWidgets(model.widget_manager), AFTER_THE_LAST_LOOK);
}

function showMissedWidgets(manager) {
  if (!manager?.restoredStatus) return; // until then, an output tries again by itself
  for (const { outputs } of manager.context?.model.cells ?? []) {
    for (let index = 0; index < outputs?.length; index++) showIfMissed(outputs.get(index), manager);
  }
}

async function showIfMissed(output, manager) {
  const id = output.data[WIDGET_VIEW]?.model_id;
  if (!manager.has_model(id)) return;
  const { views } = await manager.get_model(id);
  if (Object.keys(views).length === 0) output.setData({}); // changes nothing, and renders it again
}
