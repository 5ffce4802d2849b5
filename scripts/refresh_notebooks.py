"""Run the notebooks and store their outputs: all of them, or those named on the command line."""

import sys
import tempfile
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient

NOTEBOOKS = Path(__file__).resolve().parents[1] / "notebooks"
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def refresh(file: Path) -> None:
    formats: Any = nbformat  # it has no type annotations
    notebook = formats.read(file, as_version=4)
    client = NotebookClient(notebook, store_widget_state=False, record_timing=False)
    with tempfile.TemporaryDirectory() as folder:  # as on a first run, with no player saved yet
        client.execute(cwd=folder)
    notebook.metadata.language_info = {"name": "python"}  # no version, so no needless diffs
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            # With no kernel a stored widget shows "model not found". Its picture stays.
            output.get("data", {}).pop(WIDGET_VIEW, None)
    formats.write(notebook, file)
    print("Refreshed", file.name)


if __name__ == "__main__":
    for notebook_file in [Path(name) for name in sys.argv[1:]] or sorted(NOTEBOOKS.glob("*.ipynb")):
        refresh(notebook_file)
