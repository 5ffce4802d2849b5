// Starting Python at once, and saying how it is getting on.

import { notify, withdraw } from "./notices.js";
import settings from "./settings.js";

const [A_MOMENT, A_WHILE, TOO_LONG] = [1000, 30000, 45000]; // ms
const RELOAD = { Reload: () => location.reload() };
const RESTART = { "Restart Python": () => jupyterapp.commands.execute("kernelmenu:restart") };
const AFTER_RESTART = "Your writing is kept. Mend the cell, then choose Run ▸ Run All Cells.";

const say = (...notice) => notify("python", ...notice);
let state, timer;

function later(delay, action) {
  clearTimeout(timer);
  timer = setTimeout(action, delay);
}

function waitFor(words) {
  say("wait", words);
  later(TOO_LONG, () => say("wait", `${words} This is taking a long time, as it can on a slow computer or network.`));
}

function inWords({ url, status, message } = {}) {
  if (status) return `Tell your teacher that ${url} gives the error ${status}.`;
  if (!url) return `Reload. If it goes on, show your teacher this: ${message ?? "its worker did not start."}`;
  const host = new URL(url).host;
  return `Check your connection, and reload. If it goes on, tell your teacher that this network may block ${host}.`;
}

function enter(next, cause) {
  const previous = state;
  state = next;
  clearTimeout(timer);
  if (state === "loading") {
    waitFor("Python is loading. You can read on, and any cell that you run will wait for it.");
  } else if (state === "completing") {
    later(A_MOMENT, () => waitFor("Python is loading its plotting library. Your cell runs next."));
  } else if (state === "failed") {
    say("bad", `Python could not be loaded. ${inWords(cause)}`, RELOAD);
  } else if (state === "crashed") {
    const cause = "In a browser, a recursion that never ends can do that.";
    say("bad", `Python has crashed, and must be restarted. ${cause} ${AFTER_RESTART}`, RESTART);
  } else if (previous === "loading") {
    say("good", "Python is ready. Run a cell with Shift+Enter.");
    later(A_WHILE, () => withdraw("python"));
  } else {
    withdraw("python");
  }
  if (state === "running") {
    const words = "A cell has been running for a long time. If it never ends, restart Python.";
    later(TOO_LONG, () => say("wait", words, RESTART));
  }
}

// Without headers that few hosts send, nothing can reach a worker while it is busy.
export function explainInterrupt() {
  if (state !== "running") return;
  const words = "On this site ■ cannot stop a running cell. If it never ends, restart Python.";
  later(A_MOMENT, () => say("bad", `${words} ${AFTER_RESTART}`, RESTART));
}

function follow(worker) {
  enter("loading");
  worker.addEventListener("message", ({ data }) => data?.python && enter(data.python, data.cause));
  worker.addEventListener("error", () => state === "loading" && enter("failed"));
  return worker;
}

// Jupyter asks for its worker only once the whole page is built. It is given this one.
// It begins before the service worker that keeps Python's files, which is known to work only in
// Chromium. Other browsers have no userAgentData, and wait.
const PlainWorker = Worker;
let headStart;
if (document.body.dataset.notebook === "notebooks") enter("loading");
if (state && navigator.userAgentData && !crossOriginIsolated) {
  headStart = follow(new PlainWorker(new URL("worker.js", import.meta.url), { type: "module" }));
}

window.Worker = function (url, options) {
  if (!String(url).includes("pyodide-kernel")) return new PlainWorker(url, options);
  const worker = headStart ?? follow(new PlainWorker(url, options));
  headStart = null;
  return worker;
};
