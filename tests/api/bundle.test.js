import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { Bundle, loadCore } from "tdlens";
import { expect, test, vi } from "vitest";
import { llvmSourceDir } from "../../scripts/lib/paths.js";
import { packsDir } from "../../scripts/steps/packs.js";
import { targets } from "../reference/support/targets.js";

const readPack = (name) => readFile(join(packsDir, name));

const neonNames = ["arm_neon", "arm_fp16", "arm_bf16"];

test("holds LLVM's targets, the toy and Clang's NEON descriptions", async () => {
  const names = (await new Bundle(readPack).descriptions()).map(({ name }) => name);
  expect(names.sort()).toEqual([...targets.map(({ name }) => name), "Toy", ...neonNames].sort());
});

test("gives files by their paths in LLVM's tree", async () => {
  const sources = await new Bundle(readPack).sources("PPC");
  expect(sources.mainFile).toBe("llvm/lib/Target/PowerPC/PPC.td");
  for (const path of [sources.mainFile, "llvm/include/llvm/Target/Target.td"]) {
    expect(readFileSync(join(llvmSourceDir, path)).equals(sources.readFile(path))).toBe(true);
  }
  expect(sources.readFile("llvm/lib/Target/X86/X86.td")).toBeUndefined();
});

test.each(neonNames)("%s needs one small pack, and not the library", async (name) => {
  const fetchBytes = vi.fn(readPack);
  const workspace = (await loadCore()).open(await new Bundle(fetchBytes).sources(name));
  expect(workspace.diagnostics()).toEqual([]);
  expect(fetchBytes.mock.calls.flat()).toEqual(["index.json", "Basic.pack"]);
  workspace.close();
});

test("fetches the library once", async () => {
  const fetchBytes = vi.fn(readPack);
  const bundle = new Bundle(fetchBytes);
  await Promise.all([bundle.sources("BPF"), bundle.sources("AVR")]);
  expect(fetchBytes.mock.calls.flat().sort()).toEqual([
    "AVR.pack",
    "BPF.pack",
    "include.pack",
    "index.json",
  ]);
});

test("tries a failed download again", async () => {
  const bundle = new Bundle(vi.fn(readPack).mockRejectedValueOnce(new Error("offline")));
  await expect(bundle.sources("BPF")).rejects.toThrow("offline");
  await expect(bundle.sources("BPF")).resolves.toHaveProperty("mainFile");
});

test("refuses an unknown name", async () => {
  await expect(new Bundle(readPack).sources("Z80")).rejects.toThrow("`Z80`");
});
