// The status line and the sections of HTML beside a board. They change with the picture that they describe.

function showWords({ model, el, on, afterPaint }) {
  const status = addSection(el, "status"), shown = {};
  el.classList.add("gamekit-words");
  status.setAttribute("role", "status");

  function showStatus(words) {
    const heading = document.createElement("b");
    heading.textContent = words.split("\n")[0];
    status.replaceChildren(heading, words.slice(heading.textContent.length));
  }

  function showSections(sections) {
    for (const [name, html] of Object.entries(sections)) {
      const note = shown[name] ??= { section: addSection(el, name, "gamekit-note") };
      if (note.html !== html) note.section.innerHTML = note.html = html;
    }
  }

  for (const [trait, show] of [["status", showStatus], ["sections", showSections]]) {
    const update = (_, value) => afterPaint(() => show(value));
    on(`change:${trait}`, update);
    update(model, model.get(trait));
  }
}

function addSection(parent, name, ...classes) {
  const section = parent.appendChild(document.createElement("div"));
  section.classList.add(`gamekit-${name}`, ...classes);
  return section;
}
