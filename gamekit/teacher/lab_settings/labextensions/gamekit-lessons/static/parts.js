// The few things that the extension puts on the page.

const STYLE = `
.gamekit-news-bar { position: absolute; z-index: 800; inset: 44px 24px auto; margin: auto; max-width: 52em;
  display: flex; gap: 12px; align-items: center; padding: 10px 18px; border-radius: 10px;
  background: #1f2a3c; color: white; font: 15px/1.4 system-ui, sans-serif; box-shadow: 0 3px 14px #1f2a3c55; }
.gamekit-news-bar span { flex: 1; }
.gamekit-news-bar button, .gamekit-download button { flex: none; padding: 8px 16px; border: 0; border-radius: 8px;
  background: #ffd45c; color: #1f2a3c; font: 600 15px/1.4 system-ui, sans-serif; cursor: pointer; }
.gamekit-download { display: flex; gap: 12px; align-items: center; margin: 12px 0 12px 80px; font-size: 14px; }
.gamekit-reminder { position: absolute; z-index: 700; right: 20px; bottom: 10px; margin: 0; }
.gamekit-reminder button { padding: 3px 10px; font-size: 12px; }
.gamekit-reminder[hidden], .gamekit-reminder span { display: none; }`;

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

document.head.append(element("style", { textContent: STYLE }));

// A message across the top of a notebook. `actions` has a function for each button's label.
export function announce(panel, text, actions) {
  panel.node.querySelector(".gamekit-news-bar")?.remove();
  const bar = element("div", { className: "gamekit-news-bar", role: "status" }, element("span", {}, text));
  for (const [label, action] of Object.entries(actions)) {
    const onclick = async ({ detail }) => {
      if (detail > 1) return; // the rest of a double click, which was meant for an earlier message
      bar.remove();
      try {
        await action();
      } catch (error) {
        announce(panel, `That did not work: ${error.message}`, { OK() {} });
      }
    };
    bar.append(element("button", { onclick }, label));
  }
  panel.node.append(bar);
}
