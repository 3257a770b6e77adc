// Times the NEON headers beside clang-tblgen, and an edit in the NEON view.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { loadCore } from "tdlens";
import { llvmSourceDir } from "../../../scripts/lib/paths.js";
import { announce } from "../../../scripts/lib/process.js";
import { clangReferenceProgram } from "../../reference/support/reference.js";
import { measure, measureTdlens, race } from "../measure.js";
import { inNewPage, repeat, row, samplesPerRun, withSite } from "../site.js";
import { printTable, ratio } from "../table.js";

const folder = join(llvmSourceDir, "clang/include/clang/Basic");

/** From the files on disk to the last byte of the header. */
function emitInProcess(core, name) {
  const start = performance.now();
  const workspace = core.open({
    mainFile: join(folder, `${name}.td`),
    includeDirs: [folder],
    readFile: (path) => (existsSync(path) ? readFileSync(path) : undefined),
  });
  workspace.buildNeon();
  if (workspace.diagnostics().length > 0) throw new Error(`${name} has problems`);
  workspace.printNeonHeader(name, () => {});
  workspace.close();
  return { seconds: (performance.now() - start) / 1000 };
}

function headerRow(core, name, runs) {
  announce(`Emitting ${name}.h`);
  const what = name.replace("_", "-");
  const input = [join(folder, `${name}.td`), "-I", folder];
  const [reference, running, whole] = race(
    runs,
    () => measure(clangReferenceProgram, [`-gen-${what}`, ...input]),
    () => emitInProcess(core, name),
    () => measureTdlens(["emit", what, ...input]),
  );
  const milliseconds = ({ seconds }) => (seconds * 1000).toFixed(0);
  return {
    Header: `${name}.h`,
    "clang-tblgen, ms": milliseconds(reference),
    "In a running process, ms": milliseconds(running),
    "Speed-up": ratio(reference.seconds / running.seconds),
    "tdlens emit, ms": milliseconds(whole),
  };
}

/** Each key adds or removes the `U` that makes the result of `vmlal_lane_s16` unsigned. */
async function keystrokes(bench, count) {
  const before = '"vmlal_lane", "(';
  await bench.openFile("arm_neon.td");
  await bench.putCaretBefore(before);
  await bench.press("ArrowRight", before.length);
  return repeat(count, (index) =>
    bench.untilPainted(".intrinsic-summary", () => bench.press(index % 2 ? "Backspace" : "U")),
  );
}

export async function run({ runs }) {
  const core = await loadCore();
  const names = ["arm_neon", "arm_fp16", "arm_bf16"];
  printTable(
    "NEON headers",
    names.map((name) => headerRow(core, name, runs)),
  );
  announce("Typing in arm_neon.td");
  const times = await withSite((site) =>
    inNewPage(site, "arm_neon", (bench) => keystrokes(bench, runs * samplesPerRun)),
  );
  printTable("The NEON view in Chromium", [row("Keystroke to redrawn intrinsic", times)]);
}
