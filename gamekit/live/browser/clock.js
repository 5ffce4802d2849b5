// The clock. It ticks in one view of the board, and only while that is in sight.

const TICKS_AHEAD = 3; // enough to keep the pace over a slow network

function sendTicks({ model, view, stage, send, listen, unanswered, onRemove }) {
  let timer;

  function claim() {
    if (model.get("driver") !== view) send("claim");
  }
  listen("pointerdown", claim, true);
  listen("focusin", claim, true);

  function inSight() {
    const box = stage()?.getBoundingClientRect();
    return !document.hidden && box?.height > 0 && box.bottom > 0 && box.top < window.innerHeight;
  }

  function tick() {
    if (model.get("driver") !== view) return;
    if (!inSight()) {
      clearInterval(timer);
      send("away");
    } else if (unanswered.tick < TICKS_AHEAD) send("tick");
  }

  function setClock() {
    clearInterval(timer);
    if (model.get("period")) timer = setInterval(tick, 1000 * model.get("period"));
  }

  model.on("change:period", setClock);
  onRemove(() => clearInterval(timer));
  setClock();
}
