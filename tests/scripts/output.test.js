import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../support/folder.js";

/** Starts a process that fills `cwd`/out with one file, taking `milliseconds` over it. */
function startFilling(cwd, { name, inputs = [1], milliseconds = 0 }) {
  const module = new URL("../../scripts/lib/output.js", import.meta.url);
  const script = `
    import { appendFileSync } from "node:fs";
    import { setTimeout } from "node:timers/promises";
    import { ensureOutput } from ${JSON.stringify(module)};
    const { name, inputs, milliseconds } = JSON.parse(process.argv[1]);
    await ensureOutput({ folder: "out", inputs, title: name }, async () => {
      appendFileSync("out/" + name, "");
      appendFileSync("log", name + " ");
      console.log("started");
      await setTimeout(milliseconds);
    });`;
  const options = JSON.stringify({ name, inputs, milliseconds });
  return spawn(process.execPath, ["--input-type=module", "-e", script, options], { cwd });
}

async function fill(cwd, options) {
  expect(await once(startFilling(cwd, options), "close")).toEqual([0, null]);
}

const stateOf = (cwd) => ({
  runs: readFileSync(join(cwd, "log"), "utf8").trim().split(" "),
  files: readdirSync(join(cwd, "out")),
});

test("an output is made again only when its inputs change", async () => {
  const cwd = temporaryFolder();
  await fill(cwd, { name: "first" });
  await fill(cwd, { name: "same" });
  await fill(cwd, { name: "changed", inputs: [2] });
  expect(stateOf(cwd)).toEqual({ runs: ["first", "changed"], files: ["changed"] });
});

test("a killed run's work and lock are discarded", async () => {
  const cwd = temporaryFolder();
  const killed = startFilling(cwd, { name: "killed", milliseconds: 600_000 });
  await once(killed.stdout, "data");
  killed.kill("SIGKILL");
  await once(killed, "close");
  await fill(cwd, { name: "next" });
  expect(stateOf(cwd)).toEqual({ runs: ["killed", "next"], files: ["next"] });
});

test("of several runs at once, one does the work", async () => {
  const cwd = temporaryFolder();
  await Promise.all(["a", "b", "c"].map((name) => fill(cwd, { name, milliseconds: 500 })));
  const { runs, files } = stateOf(cwd);
  expect(runs).toHaveLength(1);
  expect(files).toEqual(runs);
});
