// The front page's list of the work that this browser holds. It only reads.

import { element } from "./notices.js";

const PREFIX = "JupyterLite Storage - "; // and then the site's path
const HERE = new URL("..", import.meta.url).pathname;

const outcome = request =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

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
  item.append(element("a", { href, download: file.name, textContent: file.path }), `, saved ${when}`);
  return item;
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
navigator.storage?.persisted?.().then(kept => (document.getElementById("evicted").hidden = kept));
document.getElementById("insecure").hidden = isSecureContext;
