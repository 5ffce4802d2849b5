// Keeping a document's work safe: one tab writes to it, and saving never stops unannounced.

import { buttons, element, notify, withdraw } from "./notices.js";

const WARN_AFTER = 16; // seconds with changes that are not saved
const HANDING_OVER = 4000; // ms for the other tab to save. It may be asleep.
const tabs = new BroadcastChannel("gamekit");

export class Keeper {
  mine = !navigator.locks; // may this tab save the document? Without HTTPS, nobody can tell.
  unsaved = 0; // seconds

  constructor(panel) {
    Object.assign(this, { panel, context: panel.context });
    this.saveOnlyIfMine();
    const clock = setInterval(() => this.watch(), 1000);
    document.addEventListener("visibilitychange", () => this.saveChanges());
    tabs.addEventListener("message", ({ data }) => data === this.name && this.handOver());
    this.context.pathChanged.connect(() => this.claim());
    this.context.disposed.connect(() => {
      clearInterval(clock);
      withdraw(panel.id);
      this.letGo();
    });
    this.claim();
  }

  get name() {
    return new URL(`../files/${this.context.path}`, import.meta.url).href;
  }

  get hasChanges() {
    return this.mine && !this.context.isDisposed && this.context.model.dirty;
  }

  saveOnlyIfMine() {
    const save = this.context.save.bind(this.context);
    this.context.save = async () => {
      if (!this.mine) return;
      await save();
      this.unsaved = 0;
      Keeper.askedToKeep ??= navigator.storage?.persist?.(); // and not to evict it for space
    };
  }

  async saveChanges() {
    if (this.hasChanges) await this.context.save().catch(console.error);
  }

  // Autosave may be switched off, or failing, or waiting behind an open question.
  watch() {
    this.unsaved = this.hasChanges ? this.unsaved + 1 : 0;
    if (this.unsaved < WARN_AFTER) return withdraw(this.panel.id);
    const words = `Your latest changes to ${this.context.path} are not saved.`;
    const remedy = "If Jupyter is asking a question, answer it. To be safe, download them.";
    notify(this.panel.id, "bad", `${words} ${remedy}`, { Download: () => this.download() });
  }

  download() {
    const href = URL.createObjectURL(new Blob([this.context.model.toString()]));
    element("a", { href, download: this.context.path.split("/").pop() }).click();
  }

  setAside() {
    const copy = this.context.path.replace(/(\.\w+)?$/, `_unsaved_${Date.now()}$1`);
    const file = { type: "file", format: "text", content: this.context.model.toString() };
    const news = `Changes that this tab had not saved are in ${copy}, under File ▸ Open….`;
    jupyterapp.serviceManager.contents.save(copy, file).then(
      () => notify("aside", "good", news, { OK: () => withdraw("aside") }),
      () => this.download(),
    );
  }

  // --- One tab at a time. The tab that holds the document's lock has the work. ---

  // `how` is {ifAvailable: true}, {steal: true}, or {} to wait for it.
  claim(how = { ifAvailable: true }) {
    if (!navigator.locks) return;
    this.letGo();
    const claim = (this.latestClaim = new AbortController());
    const options = how.ifAvailable || how.steal ? how : { signal: claim.signal };
    const hold = async lock => {
      if (claim.signal.aborted) return;
      if (!lock) return this.standBy();
      const released = new Promise(release => (claim.signal.onabort = release));
      if (this.cover) await this.catchUp();
      this.mine = !claim.signal.aborted;
      return released;
    };
    navigator.locks.request(this.name, options, hold).catch(() => {
      if (claim.signal.aborted) return;
      if (this.hasChanges) this.setAside(); // the lock was stolen before they could be saved
      this.standBy();
    });
  }

  letGo() {
    this.mine = false;
    this.latestClaim?.abort();
  }

  standBy() {
    this.claim({});
    if (this.cover) return;
    const words = `${this.context.path} is open in another tab, and that tab has your work.`;
    this.cover = element("div", { className: "gamekit-cover gamekit-elsewhere", role: "alert" });
    this.cover.append(
      element("h2", { textContent: words }),
      element("p", { textContent: "Go back to that tab, or bring the work to this one." }),
      ...buttons({ "Work in this tab": () => this.takeOver() }),
    );
    this.panel.node.append(this.cover);
    this.panel.content.node.inert = true;
  }

  takeOver() {
    const waiting = this.latestClaim;
    tabs.postMessage(this.name);
    setTimeout(() => {
      if (this.latestClaim === waiting && !this.mine) this.claim({ steal: true });
    }, HANDING_OVER);
  }

  async handOver() {
    await this.saveChanges();
    if (this.mine && !this.hasChanges) this.standBy();
  }

  // Show what the other tab saved.
  async catchUp() {
    await this.context.ready;
    await this.context.revert();
    this.context.model.dirty = false;
    this.cover?.remove();
    this.cover = null;
    this.panel.content.node.inert = false;
  }
}
