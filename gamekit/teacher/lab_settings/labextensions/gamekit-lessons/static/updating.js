// When a lesson has been corrected, say so, and offer it with the student's answers carried over.

import { carriedOver, hasWork, isOtherEdition } from "./editions.js";
import { announce } from "./parts.js";
import { isSite, onceEach } from "./scope.js";

const stemOf = (path) => path.replace(/\.ipynb$/, "");

export default function activate(app) {
  const { contents } = app.serviceManager;
  onceEach(app, async (panel) => {
    const { path, model } = panel.context;
    const latest = await (isSite() ? published(path) : beside(contents, path)).catch(() => null);
    if (!latest || !isOtherEdition(latest.content, model.toJSON())) return;
    announce(panel, "This lesson has a newer version. Your answers can move to it.", {
      "Take the newer version": async () => {
        const kept = await replaceWith(contents, panel, carriedOver(model.toJSON(), latest.content));
        if (latest.path) await contents.delete(latest.path).catch(console.warn); // it held no work
        announce(panel, `This is the newer version. ${kept} Choose Run ▸ Run All Cells.`, { OK() {} });
      },
      "Not now"() {},
    });
  });
}

async function published(path) {
  const reply = await fetch(new URL(`../../../files/${path}`, import.meta.url), { cache: "no-cache" });
  return { content: await reply.json() };
}

// `gamekit lab` puts a newer version beside a lesson that the student has changed.
async function beside(contents, path) {
  const isNewer = (file) => file.path.replace(/_new(_\d+)?\.ipynb$/, "") === stemOf(path);
  const files = (await folderOf(contents, path)).filter(isNewer);
  const [newest] = files.sort((a, b) => b.last_modified.localeCompare(a.last_modified));
  const file = newest && (await contents.get(newest.path));
  return file && !hasWork(file.content) ? file : null;
}

async function folderOf(contents, path) {
  return (await contents.get(path.split("/").slice(0, -1).join("/"))).content;
}

// Put `notebook` in the place of the open one, which is saved first under another name.
export async function replaceWith(contents, { context }, notebook) {
  const taken = (await folderOf(contents, context.path)).map((file) => file.path);
  let copy = `${stemOf(context.path)}_old.ipynb`;
  for (let n = 2; taken.includes(copy); n++) copy = `${stemOf(context.path)}_old_${n}.ipynb`;
  const content = context.model.toJSON(), isKept = hasWork(content) || !content.metadata.gamekit?.cells;
  if (isKept) await contents.save(copy, { type: "notebook", format: "json", content });
  const { kernelspec } = content.metadata; // this Jupyter's
  context.model.fromJSON({ ...notebook, metadata: { ...notebook.metadata, kernelspec } });
  await context.save();
  return isKept ? `The copy that was here is now ${copy}.` : "";
}
