// The browser's end of Upload, in link.py.

function render({ model, el }) {
  const chooser = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  const button = document.createElement("button");
  button.className = "jupyter-widgets jupyter-button widget-upload";
  button.textContent = model.get("description");
  button.onclick = () => chooser.click();

  chooser.onchange = async () => {
    const [file] = chooser.files;
    if (!file) return;
    const too_big = file.size > model.get("most_bytes");
    const buffers = too_big ? [] : [await file.arrayBuffer()];
    chooser.value = ""; // so that the same file can come again
    model.send({ name: file.name, too_big }, undefined, buffers);
  };
  el.append(button, chooser);
}

export default { render };
