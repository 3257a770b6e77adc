import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { Allowance, ownFileLimits } from "../../wasm/src/own-files.ts";
import { readPicked, rooted } from "../../web/src/own/read-picked.ts";
import { readZip } from "../../web/src/own/read-zip.ts";

const pick = (path, bytes = "") => [path, new File([bytes], path.split("/").at(-1))];
const zipOf = (paths, text = "def A;") =>
  zipSync(Object.fromEntries(paths.map((path) => [path, strToU8(text)])));

async function opened(...picked) {
  const { root, files } = rooted(await readPicked(picked), picked);
  return [root, ...files.keys()];
}

test("only TableGen inputs are read, and all end up in one folder", async () => {
  const others = ["F/a.cpp", "F/.git/B.td", "F/._A.td", "F/c.zip"];
  expect(await opened(...["F/A.td", ...others].map((path) => pick(path)))).toEqual(["F", "F/A.td"]);
  expect(await opened(pick("A.td"), pick("G/B.td"))).toEqual([
    "files",
    "files/A.td",
    "files/G/B.td",
  ]);
  await expect(opened(pick("a.cpp"))).rejects.toThrow("no `.td` file");
});

test("a zip's paths are made plain, and cannot leave it", async () => {
  const zip = zipOf(["./é 100%.td", "s\\B.td", "../Out.td", "__MACOSX/._A.td", "a.txt"]);
  expect(await opened(pick("Z.zip", zip))).toEqual(["Z", "Z/s/B.td", "Z/é 100%.td"]);
});

test("a zip that is cut short, or is none, says so", async () => {
  const zip = zipOf(["A.td", "B.td"], "def A;".repeat(99));
  for (const bytes of [
    zip.subarray(0, 40),
    zip.subarray(0, 60),
    zip.subarray(0, -9),
    "plain text",
  ]) {
    await expect(opened(pick("Z.zip", bytes))).rejects.toThrow("`Z.zip` is not a zip");
  }
});

test("what comes out of a zip is limited, whatever size it declares", async () => {
  const zip = zipOf(["A.td"], " ".repeat(100_000));
  new DataView(zip.buffer).setUint32(22, 1, true);
  const allowance = new Allowance();
  allowance.addBytes(ownFileLimits.bytes - 50_000);
  await expect(readZip(new File([zip], "Z.zip"), () => true, allowance)).rejects.toThrow("256 MiB");
});
