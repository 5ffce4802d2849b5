// Python, in the kernel's worker. The kernel takes this file for Pyodide, and gets one that is
// already starting. What the first board does not need is installed before the first other cell.

import settings from "./settings.js";

const located = path => new URL(path, import.meta.url).href;
const tell = (state, cause) => postMessage({ python: state, cause }); // to status.js
const LOADER = located(settings.pyodide + settings.loader);

// What was downloaded ahead is handed over when Pyodide comes to fetch it.
const downloads = new Map();
const fetchAfresh = fetch.bind(self);
self.fetch = async (url, options) => {
  const blob = await downloads.get(String(url));
  downloads.delete(String(url));
  const reply = blob ? new Response(blob) : await fetchAfresh(url, options).catch(noting(url));
  if (!reply.ok) noting(url)(null, reply.status);
  if (!reply.ok || !String(url).endsWith(".wasm")) return reply;
  return new Response(reply.body, { headers: { "Content-Type": "application/wasm" } }); // old hosts lack it
};

// Why the first download that failed did so.
let cause = null;
const noting = url => (error, status) => {
  cause ??= { url: located(url.url ?? url), status };
  if (error) throw error;
};

async function explainFailure(error) {
  if (!cause) await self.fetch(LOADER).catch(() => {}); // a failed import does not say why
  tell("failed", cause ?? { message: String(error) });
}

const starting = start();
starting.then(() => tell("ready"), explainFailure);
export const loadPyodide = () => starting;

async function start() {
  const [{ loadPyodide }, startup] = await Promise.all([
    import(LOADER),
    fetch(located("sitecustomize.py")).then(reply => reply.text()),
  ]);
  const pyodide = await loadPyodide({
    indexURL: located(settings.pyodide),
    packages: settings.first.map(source),
    fsInit(files, { sitePackages }) {
      files.mkdirTree(sitePackages);
      files.writeFile(`${sitePackages}/sitecustomize.py`, startup);
    },
  });
  if (!hasAll(pyodide, settings.first)) throw new Error("A package could not be downloaded.");
  // The kernel sets a handler of its own here, which writes only to a log that nobody has open.
  Object.defineProperty(pyodide._api, "on_fatal", { get: () => () => tell("crashed"), set() {} });
  pyodide.pyimport("sitecustomize").start_kernel(
    code => beforeCell(pyodide, code.trim()),
    code => afterCell(pyodide, code.trim()),
  );
  return pyodide;
}

// A package is one of Pyodide's, by its name, or the path of a wheel on this site.
function source(name) {
  return name.endsWith(".whl") ? located(name) : name;
}

function hasAll(pyodide, packages) {
  const plain = name => name.replace(/.*\/|-\d.*/g, "").replaceAll("_", "-").toLowerCase();
  const loaded = Object.keys(pyodide.loadedPackages).map(plain);
  return packages.every(name => loaded.includes(plain(name)));
}

// Any cell may plot, and without JSPI it could not wait for a download once it had begun. So only
// the lessons' own opening cells are spared the wait. After a failure, the next cell tries again.
async function beforeCell(pyodide, code) {
  const isOpening = settings.openings.some(cells => cells.includes(code));
  if (code && !isOpening && !hasAll(pyodide, settings.later)) {
    tell("completing");
    await pyodide.loadPackage(settings.later.map(source)).catch(console.error);
  }
  tell("running");
}

function afterCell(pyodide, code) {
  tell("ready");
  if (settings.openings.some(cells => cells.at(-1) === code)) downloadAhead(pyodide);
}

// While the first board is played, only download: installing would make it stutter.
function downloadAhead(pyodide) {
  const names = new Set(settings.later);
  for (const name of names) {
    if (hasAll(pyodide, [name])) continue;
    const entry = pyodide.lockfile.packages[name];
    entry?.depends.forEach(need => names.add(need));
    const url = located(entry ? settings.pyodide + entry.file_name : name);
    if (!downloads.has(url)) downloads.set(url, download(url, entry?.sha256));
  }
}

async function download(url, sha256) {
  const bytes = sha256?.replace(/../g, hex => String.fromCharCode(parseInt(hex, 16)));
  try {
    const reply = await fetchAfresh(url, { integrity: bytes ? `sha256-${btoa(bytes)}` : "" });
    return reply.ok ? await reply.blob() : null;
  } catch {
    return null;
  }
}
