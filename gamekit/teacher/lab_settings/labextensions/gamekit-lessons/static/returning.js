// A student comes back to a part with Run All Above Selected Cell. The outputs that this makes
// push the part out of the window, so go back to it when they are done.

const SETTLING = [0, 500, 1500]; // milliseconds. Boards get their size a little after their cells end

export default {
  id: "gamekit:returning",
  autoStart: true,
  activate({ commands, shell }) {
    let awaited = null; // the user's next move calls it off
    for (const type of ["pointerdown", "keydown", "wheel"]) {
      window.addEventListener(type, () => { awaited = null; }, { capture: true, passive: true });
    }

    commands.commandExecuted.connect(async (_, { id, result }) => {
      if (id !== "notebook:run-all-above") return;
      const notebook = shell.currentWidget.content, cell = notebook.activeCell;
      awaited = result;
      await Promise.allSettled([result]);
      for (const delay of SETTLING) {
        setTimeout(() => awaited === result && notebook.scrollToCell(cell, "start"), delay);
      }
    });
  },
};
