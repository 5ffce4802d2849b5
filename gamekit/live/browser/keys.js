// The keyboard. Left alone, Jupyter would act on the game's keys: d d deletes a cell.

const BROWSER_KEYS = /^(Tab|PageUp|PageDown|Home|End|Shift|Control|Alt|Meta|F\d+)$/;

function sendKeys({ el, canvas, send, listen, onRemove }) {
  // After a click anywhere on the stage, the keys belong to the board again.
  const focusBoard = () => setTimeout(() => canvas()?.focus({ preventScroll: true }));
  listen("click", (event) => {
    if (event.detail && !event.target.closest("select, input[type=text], pre")) focusBoard();
  }, true);
  listen("change", (event) => {
    if (event.target.matches("select") && event.target.dataset.byPointer) focusBoard();
  }, true);
  listen("pointerdown", (event) => { event.target.dataset.byPointer = "yes"; }, true);

  // A control that is disabled or hidden would take the keys with it, so it hands them back.
  const watcher = new MutationObserver(([{ target }]) => {
    if (target === document.activeElement && (target.disabled || !target.offsetParent)) focusBoard();
  });
  listen("focusin", ({ target }) => {
    watcher.disconnect();
    if (target !== canvas()) watcher.observe(target, { attributeFilter: ["disabled", "style"] });
  }, true);
  onRemove(() => watcher.disconnect());

  listen("keydown", (event) => {
    const { key, target } = event;
    const command = event.ctrlKey || event.metaKey || event.altKey;
    const forJupyter = command || key === "Escape" || (key === "Enter" && event.shiftKey);
    delete target.dataset.byPointer;
    target.toggleAttribute("data-lm-suppress-shortcuts", !forJupyter);
    if (target !== canvas()) return;
    event.stopPropagation();
    if (BROWSER_KEYS.test(key)) return;
    if (forJupyter) return handToJupyter(event);
    event.preventDefault();
    send("key", { key: key.length === 1 ? key.toLowerCase() : key });
  }, true);

  function handToJupyter(event) {
    const cell = el.closest(".jp-Cell");
    if (!cell) return canvas().blur();
    cell.focus({ preventScroll: true });
    if (!cell.dispatchEvent(new KeyboardEvent("keydown", event))) event.preventDefault();
    if (event.key !== "Escape" && event.key !== "Enter") focusBoard();
  }
}
