// The front page: it lists the work that this browser holds, and takes a downloaded file back.

import { downloadedKey, isBehind } from "../extensions/gamekit-lessons/static/downloading.js";
import { signOf } from "../extensions/gamekit-lessons/static/editions.js";
import { leave, outcome } from "./handover.js";
import { element } from "./notices.js";
import settings from "./settings.js";

const PREFIX = "JupyterLite Storage - "; // and then the site's path
const HERE = new URL("..", import.meta.url).pathname;

async function savedFiles(name) {
  const database = await outcome(indexedDB.open(name));
  try {
    if (!database.objectStoreNames.contains("files")) return [];
    const files = await outcome(database.transaction("files").objectStore("files").getAll());
    return files.filter(file => file.type !== "directory");
  } finally {
    database.close();
  }
}

function contentOf({ format, content }) {
  if (format === "base64") return Uint8Array.from(atob(content), one => one.charCodeAt(0));
  return format === "json" ? JSON.stringify(content, null, 1) : content;
}

function entry(file) {
  const href = URL.createObjectURL(new Blob([contentOf(file)]));
  const when = new Date(file.last_modified).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const item = element("li");
  const link = element("a", { href, download: file.name, textContent: file.path });
  item.append(link, `, saved ${when}`);
  if (file.content?.metadata?.gamekit?.lesson && isBehind(file.path, file.content)) {
    const reminder = item.appendChild(element("b", { textContent: ". Not downloaded yet" }));
    link.onclick = () => (noteDownloaded(file.path, file.content), reminder.remove());
  }
  return item;
}

function noteDownloaded(path, notebook) {
  localStorage.setItem(downloadedKey(path), signOf(notebook));
}

async function takeBack({ target }) {
  const [file] = target.files;
  const notebook = await file.text().then(JSON.parse).catch(() => null);
  const byName = Object.values(settings.lessons).find(name => file.name.startsWith(name.slice(0, -6)));
  const lesson = notebook?.metadata?.gamekit?.lesson;
  const path = Array.isArray(notebook?.cells) && (lesson ? settings.lessons[lesson] : byName);
  target.value = "";
  if (!path) {
    const problem = `${file.name} is not a whole copy of one of this site's lessons.`;
    document.getElementById("refused").textContent = `${problem} Choose the .ipynb file that you downloaded.`;
    return;
  }
  await leave(path, notebook);
  noteDownloaded(path, notebook);
  location.href = `notebooks/index.html?path=${encodeURIComponent(path)}`;
}

async function showSavedWork() {
  for (const { name } of await indexedDB.databases()) {
    const files = name.startsWith(PREFIX) ? await savedFiles(name) : [];
    if (!files.length) continue;
    const path = name.slice(PREFIX.length);
    const section = document.getElementById(path === HERE ? "here" : "elsewhere");
    const list = element("ul");
    list.append(...files.map(entry));
    if (path !== HERE) section.append(element("p", { textContent: `From ${location.host}${path}` }));
    section.append(list);
    section.hidden = false;
  }
}

showSavedWork();
document.getElementById("file").onchange = takeBack;
document.getElementById("choose").onclick = () => document.getElementById("file").click();
navigator.storage?.persisted?.().then(kept => (document.getElementById("evicted").hidden = kept));
document.getElementById("insecure").hidden = isSecureContext;
