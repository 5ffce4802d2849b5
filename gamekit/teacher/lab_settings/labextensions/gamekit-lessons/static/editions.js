// A student's copy of a lesson, as plain JSON: what they have changed, and carrying that over.
// A copy's metadata has a checksum of each cell as it was handed out.

const THEIRS = ["name", "exercise", "player", "question", "answer", "own_game"];
const OWN_ID = /^[\da-f]{8}-[\da-f-]{27}$/; // as Jupyter gives a cell that the student adds

const textOf = (cell) => [cell.source].flat().join("");
const isForWork = (cell) => THEIRS.some((tag) => cell.metadata?.tags?.includes(tag));
const checksumsOf = (notebook) => notebook.metadata?.gamekit?.cells;

export function crc32(text) {
  let crc = -1;
  for (const byte of new TextEncoder().encode(text)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

export const signOf = (notebook) => String(crc32(notebook.cells.map(textOf).join("\n")));

// A copy from before there were checksums is judged by its cells' tags and ids.
function isChanged(cell, notebook) {
  const text = textOf(cell), checksums = checksumsOf(notebook);
  if (checksums) return checksums[cell.id] !== crc32(text) && (cell.id in checksums || text !== "");
  if (OWN_ID.test(cell.id)) return text !== "";
  const isBlank = /^\s+\.\.\.$|^\*Double-click here[^\n]*\*$|^Your name: *$/m.test(text);
  return isForWork(cell) && !isBlank && !cell.metadata.tags.includes("question");
}

export const hasWork = (notebook) => notebook.cells.some((cell) => isChanged(cell, notebook));

export function isOtherEdition(latest, notebook) {
  const [ours, theirs] = [latest, notebook].map((one) => one.metadata?.gamekit);
  const isSameLesson = ours?.lesson && ours.lesson === (theirs?.lesson ?? ours.lesson);
  const sign = (facts) => JSON.stringify(Object.entries(facts?.cells ?? {}).sort());
  return Boolean(isSameLesson && ours.cells) && sign(ours) !== sign(theirs);
}

// The `latest` lesson, with the student's work. Where the teacher has corrected a cell that is
// not for answers, the correction wins. A cell with no place follows the one that it followed.
export function carriedOver(notebook, latest) {
  const cells = [...latest.cells];
  let place = -1;
  for (const cell of notebook.cells) {
    const index = cells.findIndex(({ id }) => id === cell.id);
    if (index >= 0) place = index;
    if (!isChanged(cell, notebook)) continue;
    const isCorrected = checksumsOf(latest)[cell.id] !== checksumsOf(notebook)?.[cell.id];
    if (index < 0) cells.splice((place += 1), 0, cell);
    else if (isForWork(cell) || !isCorrected) cells[index] = { ...cell, metadata: cells[index].metadata };
  }
  return { ...latest, cells };
}
