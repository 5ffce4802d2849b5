// A downloaded file on its way back: from the front page, which takes it, to its lesson's page.

export const outcome = request =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function withStore(use) {
  const opening = indexedDB.open("gamekit handover");
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  const database = await outcome(opening);
  const transaction = database.transaction("files", "readwrite");
  const request = use(transaction.objectStore("files"));
  await new Promise((done, fail) => Object.assign(transaction, { oncomplete: done, onabort: fail }));
  database.close();
  return request.result;
}

const keyOf = path => new URL(`../files/${path}`, import.meta.url).href;

export const leave = (path, notebook) => withStore(store => store.put(notebook, keyOf(path)));
export const waiting = path => withStore(store => store.get(keyOf(path)));
export const forget = path => withStore(store => store.delete(keyOf(path)));
