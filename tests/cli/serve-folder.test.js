import { once } from "node:events";
import { readdirSync, renameSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { changesAddress, manifestName, ownFileLimits } from "../../wasm/src/own-files.ts";
import { filesOfPack } from "../../wasm/src/pack.ts";
import { temporaryFolder } from "../support/folder.js";
import { runTdlens, spawnTdlens } from "../support/tdlens.js";

async function serve(cwd, args) {
  const server = spawnTdlens(["serve", ...args, "--port", "0"], { cwd });
  onTestFinished(() => server.kill());
  const [announcement] = await once(server.stdout, "data");
  const address = new URL(/http:\S+/.exec(announcement)[0]);
  async function ask(path, options = {}) {
    const [response] = await once(request(address, { path, ...options }).end(), "response");
    return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
  }
  async function changes(cursor = "") {
    const { status, body } = await ask(`/${changesAddress}?since=${cursor}`);
    if (status === 204) return null;
    const entries = [...filesOfPack(body)].map(([path, bytes]) => [path, bytes.toString()]);
    const { [manifestName]: manifest, ...texts } = Object.fromEntries(entries);
    return { ...JSON.parse(manifest), texts };
  }
  return { ask, changes, stderr: server.stderr };
}

test("serves the TableGen inputs under PATH and its include folders, and nothing else", async () => {
  const folder = temporaryFolder({
    "t/Foo/Foo.td": "main",
    "t/Foo/é b/Part.td": "part",
    "t/Foo/notes.txt": "private",
    "t/Foo/.git/Old.td": "private",
    "t/inc/Lib.td": "library",
    "t/Foo-private/Next.td": "private",
  });
  for (const [link, goal] of Object.entries({
    "Out.td": "../Foo-private/Next.td",
    "Notes.td": "notes.txt",
    "Dangling.td": "absent.td",
    "Alias.td": "../inc/Lib.td",
    out: "../Foo-private",
    up: "..",
    self: ".",
    inc: "../inc",
  })) {
    symlinkSync(goal, join(folder, "t/Foo", link));
  }
  symlinkSync("../Foo/é b", join(folder, "t/inc/back"));
  const before = readdirSync(join(folder, "t/Foo"));
  const { ask, changes } = await serve(folder, ["t/Foo/Foo.td", "-I", "t/inc", "-DWIDE"]);

  const all = await changes();
  expect(all).toMatchObject({
    root: "t/Foo",
    openedFile: "t/Foo/Foo.td",
    includeDirs: ["t/inc"],
    defines: ["WIDE"],
  });
  expect(all.texts).toEqual({
    "t/Foo/Foo.td": "main",
    "t/Foo/é b/Part.td": "part",
    "t/Foo/Alias.td": "library",
    "t/Foo/inc/Lib.td": "library",
    "t/inc/Lib.td": "library",
    "t/inc/back/Part.td": "part",
  });
  for (const path of ["/notes.txt", "/folder/notes.txt", "/folder/../../Foo-private/Next.td"]) {
    expect((await ask(path)).status).toBe(404);
  }

  const path = `/${changesAddress}`;
  expect((await ask(path, { headers: { host: "example.test" } })).status).toBe(403);
  expect((await ask(path, { headers: { "sec-fetch-site": "cross-site" } })).status).toBe(403);
  expect((await ask(path, { method: "PUT" })).status).toBe(405);
  expect((await ask("/")).headers["content-security-policy"]).toContain("default-src 'self'");
  expect(readdirSync(join(folder, "t/Foo"))).toEqual(before);
});

test("follows saves, new files and removals", async () => {
  const folder = temporaryFolder({ "Foo/A.td": "a", "Foo/B.td": "b", "Out.td": "private" });
  const { changes } = await serve(folder, ["Foo"]);
  const first = await changes();
  expect(await changes(first.cursor)).toBeNull();

  writeFileSync(join(folder, "Foo/A.td.tmp"), "A");
  renameSync(join(folder, "Foo/A.td.tmp"), join(folder, "Foo/A.td"));
  const second = await changes(first.cursor);
  expect(second.texts).toEqual({ "Foo/A.td": "A" });

  rmSync(join(folder, "Foo/B.td"));
  symlinkSync("../Out.td", join(folder, "Foo/B.td"));
  writeFileSync(join(folder, "Foo/C.td"), "c");
  await expect
    .poll(() => changes(second.cursor), { timeout: 60_000 })
    .toMatchObject({ paths: ["Foo/A.td", "Foo/C.td"], texts: { "Foo/C.td": "c" } });
});

test("points out the library of a checkout around PATH, and does not serve it", async () => {
  const folder = temporaryFolder({ "lib/Foo/A.td": "", "include/llvm/Target/Target.td": "" });
  const { changes, stderr } = await serve(folder, ["lib/Foo"]);
  expect(String(await once(stderr, "data"))).toMatch(/add `-I .*include`/);
  expect((await changes()).paths).toEqual(["Foo/A.td"]);
});

test.each([
  ["empty", 1, "it has no `.td` file"],
  ["large", 1, "more than 256 MiB"],
  ["empty/notes.txt", 2, "is not a `.td` file"],
  ["large -I absent", 2, "there is no folder `absent`"],
  ["large empty", 2, "give one PATH"],
  ["-DWIDE", 2, "need a PATH"],
])("`serve %s` is refused", async (words, code, message) => {
  const cwd = temporaryFolder({ "empty/notes.txt": "", "large/A.td": "" });
  truncateSync(join(cwd, "large/A.td"), ownFileLimits.bytes + 1);
  const { status, stderr } = await runTdlens(["serve", ...words.split(" ")], { cwd });
  expect(status).toBe(code);
  expect(stderr).toContain(message);
});
