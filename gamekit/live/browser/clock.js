// The clock. It ticks in one view of the board, only while that is in sight, and never while a
// frame waits to be painted. A tick says how many periods have passed since the one before.

const TICKS_AHEAD = 3; // for a board that cannot skip: enough to keep the pace over a slow network
const LONGEST_SKIP = 1000; // ms: a longer gap was a busy kernel, and nobody saw what it would skip

function sendTicks({ model, on, view, stage, send, listen, unanswered, onAnswer, isPainting, onRemove }) {
  let timer, counted, due;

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
    due = inSight();
    if (due) return sendIfReady();
    clearInterval(timer);
    send("away");
  }

  function sendIfReady() {
    if (!due || isPainting() || unanswered.tick >= (model.get("skips") ? 1 : TICKS_AHEAD)) return;
    const period = 1000 * model.get("period");
    counted = Math.max(counted, performance.now() - LONGEST_SKIP);
    const periods = Math.max(1, Math.round((performance.now() - counted) / period));
    counted += periods * period;
    due = false;
    send("tick", { periods });
  }

  function setClock() {
    clearInterval(timer);
    [counted, due] = [performance.now(), false];
    if (model.get("period")) timer = setInterval(tick, 1000 * model.get("period"));
  }

  on("change:period", setClock);
  onAnswer("tick", () => model.get("skips") && requestAnimationFrame(sendIfReady));
  onRemove(() => clearInterval(timer));
  setClock();
}
