// The keyboard. Left alone, Jupyter would act on the game's keys: d d deletes a cell.

const BROWSER_KEYS = /^(Tab|PageUp|PageDown|Home|End|Shift|Control|Alt|Meta|F\d+)$/;

const isCommand = (event) => event.ctrlKey || event.metaKey || event.altKey;
const isRun = (event) => event.key === "Enter" && (event.shiftKey || isCommand(event));
const isUndoOrRedo = (event) => (event.ctrlKey || event.metaKey) && /^[zy]$/.test(keyOf(event));

// The key's name. On a layout that lacks a letter or a digit, its place on the keyboard gives it.
function keyOf({ key, code, shiftKey }) {
  const [, letter, digit] = /^Key(.)|^Digit(.)/.exec(code) ?? [];
  if (digit && !shiftKey) return digit;
  const isLatin = /^[ -~]$/.test(key) || (key.length > 1 && !["Process", "Dead"].includes(key));
  const name = isLatin ? key : (letter ?? (code === "Period" ? "." : key));
  return name.length === 1 ? name.toLowerCase() : name;
}

function sendKeys(board) {
  const { el, canvas, send, listen } = board;
  const focusBoard = () => setTimeout(() => canvas()?.focus({ preventScroll: true }));
  keepKeys(board, focusBoard);
  catchStrayKeys(board, play);

  listen("keydown", (event) => {
    const { key, target } = event;
    const forJupyter = key === "Escape" || (isCommand(event) && !isUndoOrRedo(event));
    target.toggleAttribute("data-lm-suppress-shortcuts", !forJupyter);
    if (isRun(event)) return moveOn(event);
    if (isUndoOrRedo(event) && !target.matches("input[type=text], textarea, [contenteditable=true]")) return undo(event);
    if (target !== canvas()) return;
    event.stopPropagation();
    if (BROWSER_KEYS.test(key)) return;
    if (forJupyter) handToJupyter(event);
    else play(event);
  }, true);

  function take(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function play(event) {
    take(event);
    send("key", { key: keyOf(event) });
  }

  function undo(event) {
    take(event);
    if (keyOf(event) === "z" && !event.shiftKey) send("key", { key: "undo" });
  }

  // To run the board's own cell would wipe the game.
  function moveOn(event) {
    take(event);
    const cell = el.closest(".jp-Cell");
    if (!cell?.nextElementSibling?.matches(".jp-Cell")) return;
    cell.focus({ preventScroll: true });
    const down = { key: "ArrowDown", keyCode: 40, bubbles: true, cancelable: true };
    cell.dispatchEvent(new KeyboardEvent("keydown", down));
  }

  function handToJupyter(event) {
    const cell = el.closest(".jp-Cell");
    if (!cell) return canvas().blur();
    cell.focus({ preventScroll: true });
    if (!cell.dispatchEvent(new KeyboardEvent("keydown", event))) event.preventDefault();
    if (event.key !== "Escape") focusBoard();
  }
}
