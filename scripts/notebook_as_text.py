"""Print a notebook's cells without their pictures. Git runs this to show a lesson's diff.

`python3 start.py test` tells git about it, and `.gitattributes` says which files it is for.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any


def lines_of(notebook: dict[str, Any]) -> Iterator[str]:
    yield json.dumps(notebook["metadata"], ensure_ascii=False)
    for cell in notebook["cells"]:
        metadata = json.dumps(cell["metadata"], ensure_ascii=False) if cell["metadata"] else ""
        yield f"\n--- {cell['cell_type']} {cell.get('id', '')} {metadata}".rstrip()
        yield "".join(cell["source"])
        for output in cell.get("outputs", []):
            text = output.get("text") or output.get("data", {}).get("text/plain", "")
            yield from (f"> {line}" for line in "".join(text).splitlines())


if __name__ == "__main__":
    text = "\n".join(lines_of(json.loads(Path(sys.argv[1]).read_bytes())))
    sys.stdout.buffer.write(f"{text}\n".encode())
