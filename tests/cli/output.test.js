import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { commandLine } from "../../scripts/steps/core.js";
import { runTdlens, spawnTdlens } from "../support/tdlens.js";

const records = ["records", "--target", "Toy"];

async function outputOf(...args) {
  const { status, stdout, stderr } = await runTdlens([...args, "--target", "BPF"]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return stdout;
}

test("`patterns --json` holds what the lines hold", async () => {
  const lines = JSON.parse(await outputOf("patterns", "--json")).map(
    ({ source, result, complexity }) =>
      `Src: ${source} - Complexity = ${complexity}\nDst: ${result}\n`,
  );
  expect(lines.length).toBeGreaterThan(0);
  expect(lines.join("")).toBe(await outputOf("patterns"));
});

test("`patterns --count --json` is a number", async () => {
  expect(JSON.parse(await outputOf("patterns", "--count", "--json"))).toBe(269);
});

test("`patterns --flags --json` lists the instructions", async () => {
  expect(JSON.parse(await outputOf("patterns", "--flags", "--json"))).toContainEqual({
    name: "LDD",
    mayLoad: true,
    mayStore: false,
    hasSideEffects: false,
  });
});

test("a slow reader gets all the output", async () => {
  const consume = async (stream) => {
    await once(stream, "readable");
    await sleep(200);
    return text(stream);
  };
  const { stdout } = await runTdlens(records);
  expect(stdout.length).toBeGreaterThan(1_000_000);
  expect((await runTdlens(records, { consume })).stdout === stdout).toBe(true);
});

test("a reader that leaves early is no error", () => {
  const pipeline = ["-c", 'set -o pipefail; "$@" | head -n 1', "bash"];
  const run = spawnSync("bash", [...pipeline, process.execPath, commandLine, ...records], {
    encoding: "utf8",
  });
  expect(run).toMatchObject({ status: 0, stderr: "", stdout: expect.stringContaining("Classes") });
});

test("output that cannot be written is an error", async () => {
  const readOnly = openSync(commandLine, "r");
  onTestFinished(() => closeSync(readOnly));
  const child = spawnTdlens(records, { stdio: ["ignore", readOnly, "pipe"] });
  const [[status], stderr] = await Promise.all([once(child, "close"), text(child.stderr)]);
  expect(status).toBe(1);
  expect(stderr).toContain("cannot write the output");
});
