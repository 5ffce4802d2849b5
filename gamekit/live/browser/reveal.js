// Jupyter scrolls before a board has its size, which leaves half of it below a laptop's screen.

function revealBoard({ el, canvas, onRemove }) {
  const watcher = new ResizeObserver(() => {
    if (!canvas()) return;
    watcher.observe(canvas());
    if (wasJustRun(el.closest(".jp-Cell"))) canvas().scrollIntoView({ block: "nearest" });
  });
  watcher.observe(el.querySelector(".gamekit-status")); // it gets a size as the board is shown

  // From the user's next move on, the page stays where they put it.
  const stop = () => watcher.disconnect();
  for (const type of ["pointerdown", "keydown", "wheel"]) {
    window.addEventListener(type, stop, { capture: true, once: true, passive: true });
    onRemove(() => window.removeEventListener(type, stop, true));
  }
  onRemove(stop);
}

// Is this cell in sight, and the active one or the one that Shift+Enter has just left?
function wasJustRun(cell) {
  const active = [cell, cell?.nextElementSibling].some((one) => one?.matches(".jp-mod-active"));
  const box = cell?.getBoundingClientRect();
  return active && box.bottom > 0 && box.top < window.innerHeight;
}

// A browser goes to full screen only in answer to a click, so the kernel cannot ask for it.
function offerFullScreen({ stage, listen, greet }) {
  listen("click", async ({ target }) => {
    if (!target.closest(".gamekit-full-screen")) return;
    await (document.fullscreenElement ? document.exitFullscreen() : stage().requestFullscreen());
    greet();
  }, true);
}
