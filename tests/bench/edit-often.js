// Edits one description many times through the API, and prints the times and the memory.
import { loadCore } from "../../dist/lib/index.js";
import { input } from "./input.js";

const editCount = 1000;
const workspace = (await loadCore()).open(input);
const { patternCount } = workspace.summary();

function residentMegabytes() {
  globalThis.gc();
  return Math.round(process.memoryUsage().rss / 2 ** 20);
}

/** `prepare` returns the edit to time. */
function timeEdits(prepare) {
  const times = [];
  let early;
  for (let edit = 0; edit < editCount; edit++) {
    const apply = prepare(edit);
    const start = performance.now();
    apply();
    times.push(performance.now() - start);
    if (edit === editCount / 10) early = residentMegabytes();
  }
  times.sort((left, right) => left - right);
  const at = (share) => times[Math.floor(share * (editCount - 1))].toFixed(0);
  return { ms: `${at(0.5)} / ${at(0.95)} / ${at(1)}`, mb: `${early} / ${residentMegabytes()}` };
}

const previews = timeEdits((edit) => {
  const [{ name, place }] = workspace.listPatterns("", "", (edit * 7919) % patternCount, 1).rows;
  const lines = workspace.fileText(place.file).split("\n");
  lines[place.line - 1] = lines[place.line - 1].replace(":", `: /* ${edit} */`);
  const text = lines.join("\n");
  return () => workspace.preview(place.file, text, name);
});
const scratch = timeEdits(
  (edit) => () => workspace.setScratch(`def Mine${edit} : Pat<(i32 ${edit}), (IMPLICIT_DEF)>;`),
);

console.log(
  JSON.stringify({
    "Preview: median / 95% / worst, ms": previews.ms,
    "After 100 / 1,000, MB": previews.mb,
    "Scratch, ms": scratch.ms,
    "Scratch, MB": scratch.mb,
  }),
);
