// A board that has lost its kernel says so, over its picture.

const STOPPED = "The kernel of this board has stopped. To play, choose Run ▸ Run All Cells.";
const CUT_OFF = "This page has lost its connection to Python. If it does not come back, "
  + "check that Jupyter is still running, and reload the page.";
const ENDINGS = ["restarting", "autorestarting", "dead"];

// What to tell the user, or "" while all is well. Outside Jupyter's own pages there is no `kernel`.
function whyLost(model) {
  const { kernel } = model.widget_manager;
  if (!model.comm_live || kernel === null) return STOPPED;
  return kernel && kernel.connectionStatus !== "connected" ? CUT_OFF : "";
}

function watchKernel({ model, el, on, greet, onRemove }) {
  const cover = addSection(el, "lost"), notice = addSection(cover, "reason");
  const { kernel } = model.widget_manager;
  notice.setAttribute("role", "alert");

  function show() {
    notice.textContent = whyLost(model);
    cover.hidden = !notice.textContent;
  }

  function follow(signal, handle) {
    signal?.connect(handle);
    onRemove(() => signal?.disconnect(handle));
  }

  // The widget manager notices a restart, but not a kernel that is shut down or exchanged.
  const end = () => { model.comm_live = false; };
  follow(kernel?.statusChanged, (_, status) => ENDINGS.includes(status) && end());
  follow(kernel?.disposed, end);
  follow(kernel?.connectionStatusChanged, () => { show(); greet(); });
  on("comm_live_update", show);
  show();
}
