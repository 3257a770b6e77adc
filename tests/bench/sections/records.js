// Times the Records view in Chromium from a click or a key to its paint, and the editor's hovers and
// completions likewise.
import { announce } from "../../../scripts/lib/process.js";
import { inNewPage, repeat, row, withSite } from "../site.js";
import { printTable } from "../table.js";

/** Each has instructions, records and classes that are among its largest or its most used. */
const targets = {
  RISCV: { instructions: "PseudoVADD_VV", used: ["GPR", "add", "i32", "Instruction"] },
  AMDGPU: { instructions: "V_ADD_F", used: ["VGPR_32", "add", "i32", "Instruction"] },
};
const scratch = `multiclass Mine<ValueType vt> { def : Pat<(vt (freeze vt:$a)), (IMPLICIT_DEF)>; }
defm : Mine<i32>;
`;
const hovered = ["vt (freeze", "freeze", "IMPLICIT_DEF", "Pat<"];
const completed = ["def : Pat<(", "def : Pat<(add V", "def : ", "let is"];
const pauseMs = 500;

async function timed(bench, result, act) {
  await bench.page.waitForTimeout(pauseMs);
  return bench.untilPainted(result, act);
}

const clickUntil = (bench, selector, index, result) =>
  timed(bench, result, () => bench.click(selector, index));

async function find(bench, name) {
  await bench.page.getByRole("searchbox", { name: "Search records" }).fill(name);
  await bench.page.locator(".name-line:first-child", { hasText: name }).waitFor();
}

async function browse(bench, { instructions, used }) {
  const { page } = bench;
  const link = '.view-links [href*="view=records"]';
  const listing = [await clickUntil(bench, link, 0, ".name-line")];
  const searching = await repeat(4, (index) => bench.search(["vad", "lo", "sub", "fma"][index]));
  await find(bench, instructions);
  const opening = await repeat(6, (index) => clickUntil(bench, ".name-line", index, ".record h2"));
  const tracing = await repeat(4, (index) =>
    clickUntil(bench, ".field-table button", index, ".field-history"),
  );
  const drawing = [await clickUntil(bench, '.record [role="tab"]', 1, ".class-node")];
  await page.getByRole("tab", { name: "Used by" }).click();
  const using = await repeat(used.length, async (index) => {
    await find(bench, used[index]);
    return clickUntil(bench, ".name-line", 0, ".record-users .name-links:last-child li");
  });
  return {
    "First list": listing,
    Searching: searching,
    "Opening an instruction's record": opening,
    "A field's history": tracing,
    "First class graph": drawing,
    "Opening a record at its users": using,
  };
}

/** By their keys, which leaves out the pauses that a pointer and typing wait for. */
async function edit(bench) {
  const { keyboard } = bench.page;
  await bench.writeScratch(scratch);
  const hovering = await repeat(hovered.length, async (index) => {
    await bench.putCaretBefore(hovered[index]);
    await keyboard.down("ControlOrMeta");
    const time = await timed(bench, ".hover-card", () => keyboard.press("i"));
    await keyboard.up("ControlOrMeta");
    return time;
  });
  const completing = await repeat(completed.length, async (index) => {
    await bench.writeScratch(scratch + completed[index]);
    const open = () => keyboard.press("Control+Space");
    const time = await timed(bench, ".cm-tooltip-autocomplete", open);
    await keyboard.press("Escape");
    return time;
  });
  return { Hover: hovering, Completion: completing };
}

export async function run({ runs }) {
  await withSite(async (site) => {
    const rows = [];
    for (const [target, names] of Object.entries(targets)) {
      announce(`Browsing the records of ${target}`);
      const measure = async (bench) => ({
        ...(await browse(bench, names)),
        ...(await edit(bench)),
      });
      const all = await repeat(runs, () => inNewPage(site, target, measure));
      for (const title of Object.keys(all[0])) {
        const times = all.flatMap((each) => each[title]);
        rows.push(row(`${title}, ${target}`, times));
      }
    }
    printTable("Records and the editor in Chromium", rows);
  });
}
