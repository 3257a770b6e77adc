// Installs the packed file in a folder outside the checkout, and uses it as its users would.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { root } from "../../scripts/lib/paths.js";
import { writtenPages } from "../../scripts/manual/pages.js";
import { blocksOf, isQuotedFrom } from "../docs/support/examples.js";
import { runTdlens } from "../support/tdlens.js";

const project = mkdtempSync(join(tmpdir(), "tdlens-"));
const tdlens = join(project, "node_modules/.bin/tdlens");
const tool = (name) => join(root, "node_modules/.bin", name);

// Without what `npm test` has put there, which names this checkout as the project.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/.test(name)));

function run(program, args, cwd = project) {
  try {
    return execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

function write(files) {
  for (const [name, text] of Object.entries(files)) writeFileSync(join(project, name), text);
}

beforeAll(() => {
  const offline = ["--offline", "--no-update-notifier", `--cache=${join(project, "cache")}`];
  run("npm", ["pack", "--ignore-scripts", `--pack-destination=${project}`, ...offline], root);
  const packed = readdirSync(project).find((name) => name.endsWith(".tgz"));
  write({ "package.json": '{ "type": "module" }' });
  run("npm", ["install", `./${packed}`, "--no-audit", ...offline]);
}, 300_000);

afterAll(() => rmSync(project, { recursive: true }));

test("it brings no other package, and has LLVM's licence", () => {
  const names = readdirSync(join(project, "node_modules")).filter((name) => !name.startsWith("."));
  expect(names).toEqual(["tdlens"]);
  for (const file of ["NOTICE", "dist/packs/LICENSE.TXT", "dist/site/packs/LICENSE.TXT"]) {
    expect(readFileSync(join(project, "node_modules/tdlens", file), "utf8")).toContain(
      "LLVM Project",
    );
  }
});

test("its command types a bundled target as the checkout's does", async () => {
  const args = ["patterns", "--target", "BPF"];
  const patterns = run(tdlens, args);
  expect(patterns).toContain("Dst: (ADD_rr:{ *:[i64] }");
  expect(patterns).toBe((await runTdlens(args)).stdout);
});

test("its command serves the explorer, the manual and the embed", async () => {
  const server = spawn(tdlens, ["--port", "0"], { cwd: project, env });
  onTestFinished(() => server.kill());
  const [greeting] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
  const [address] = /http:\S+/.exec(greeting);
  const pages = {
    "": ["text/html", 'id="root"'],
    "docs/": ["text/html", "The tdlens manual"],
    "embed.js": ["text/javascript", "tdlens-playground"],
  };
  for (const [path, [type, text]] of Object.entries(pages)) {
    const response = await fetch(new URL(path, address));
    expect([path, response.status]).toEqual([path, 200]);
    expect(response.headers.get("Content-Type")).toContain(type);
    expect(await response.text()).toContain(text);
  }
});

const apiPage = writtenPages().find(({ path }) => path === "javascript-api.md");
const programs = blocksOf(apiPage, { language: "js" });

test.each(programs)("the program at $place prints what its comments say", ({ text }) => {
  write({ "example.js": text });
  const expected = Array.from(text.matchAll(/\/\/ Prints: (.*)/g), ([, line]) => line);
  expect(expected).not.toEqual([]);
  const output = run(process.execPath, ["example.js"]);
  expect(isQuotedFrom(output, expected.join("\n")), output).toBe(true);
});

const typedProgram = `
  import { loadCore, type PatternDetail } from "tdlens";
  import { bundle } from "tdlens/targets";
  const workspace = (await loadCore()).open(await bundle.sources("BPF"));
  export const pattern: PatternDetail | null = workspace.pattern("ADD_rr");
  // @ts-expect-error
  export const wrong: string = workspace.countPatterns();
  // @ts-expect-error
  export const alsoWrong: string = await bundle.descriptions();`;

test.each([
  ["nodenext", "nodenext"],
  ["esnext", "bundler"],
])("its types need no special setting with the module kind %s", (module, moduleResolution) => {
  const compilerOptions = {
    module,
    moduleResolution,
    target: "es2022",
    strict: true,
    noEmit: true,
  };
  write({
    "typed.ts": typedProgram,
    "tsconfig.json": JSON.stringify({ compilerOptions, files: ["typed.ts"] }),
  });
  expect(run(tool("tsc"), ["--project", "."])).toBe("");
});

test("a bundler finds the core and the packs", () => {
  write({
    "index.html": '<script type="module" src="./page.js"></script>',
    "page.js": programs[0].text,
  });
  run(tool("vite"), ["build"]);
  expect(readdirSync(join(project, "dist/assets"))).toEqual(
    expect.arrayContaining(
      [/^core-.*\.wasm$/, /^BPF-.*\.pack$/].map((name) => expect.stringMatching(name)),
    ),
  );
});
