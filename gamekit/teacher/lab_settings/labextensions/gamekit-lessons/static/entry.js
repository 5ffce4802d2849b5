// The kit's Jupyter extension. It imports nothing from Jupyter, so it needs no build: these lines
// are all that Jupyter's loader asks of one.
{
  const here = document.currentScript.src;
  const NAMES = ["answering", "autosave", "downloading", "keys", "returning", "updating", "verdict"];

  async function plugin(name) {
    const { default: activate } = await import(new URL(`${name}.js`, here));
    return { id: `gamekit-lessons:${name}`, autoStart: true, activate: (app) => activate(app) };
  }

  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB["gamekit-lessons"] = {
    init() {},
    async get() {
      const plugins = await Promise.all(NAMES.map(plugin));
      window.gamekitProtects = true; // the device check asks
      return () => ({ __esModule: true, default: plugins });
    },
  };
}
