// A Jupyter extension, for what no setting can do. It imports nothing from Jupyter, so it needs
// no build: these lines are all that Jupyter's loader asks of one.
{
  const here = document.currentScript.src;
  const load = (name) => import(new URL(`${name}.js`, here)).then((module) => module.default);

  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB.gamekit = {
    init() {},
    async get() {
      const plugins = await Promise.all(["autosave", "returning", "verdict"].map(load));
      return () => ({ __esModule: true, default: plugins });
    },
  };
}
