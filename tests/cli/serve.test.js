import { once } from "node:events";
import { readdirSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, expect, test } from "vitest";
import { siteDir } from "../../scripts/steps/site.js";
import { runTdlens, spawnTdlens } from "../support/tdlens.js";

let server;
let address;

beforeAll(async () => {
  // With no command at all, since `serve` is the default.
  server = spawnTdlens(["--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  const [announcement] = await once(server.stdout, "data");
  address = new URL(/http:\S+/.exec(announcement)[0]);
});

afterAll(() => server.kill());

/** Unlike `fetch`, sends the path and the host exactly as given. */
async function ask(path, options = {}) {
  const [response] = await once(request(address, { path, ...options }).end(), "response");
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

test("serves the explorer on loopback", async () => {
  expect(address.hostname).toBe("127.0.0.1");
  const { status, headers, body } = await ask("/?target=BPF");
  expect(status).toBe(200);
  expect(headers["content-type"]).toContain("text/html");
  expect(body).toContain("tdlens");
});

test("serves the packs as they are, with LLVM's licence", async () => {
  const packs = `/assets/${readdirSync(join(siteDir, "assets")).find((name) => name.startsWith("packs-"))}`;
  const { library } = JSON.parse((await ask(`${packs}/index.json`)).body);
  const { status, headers } = await ask(`${packs}/${library.pack}`, { method: "HEAD" });
  expect(status).toBe(200);
  expect(headers).not.toHaveProperty("content-encoding");
  expect((await ask("/packs/LICENSE.TXT")).body).toContain("LLVM Exceptions");
  expect(headers["cache-control"]).toContain("immutable");
});

test.each([
  ["/embed.js", "*"],
  ["/", undefined],
  ["/playground.html", undefined],
  ["/service-worker.js", undefined],
])("%s is never stale, and other origins that may read it are %s", async (path, origins) => {
  const { status, headers } = await ask(path);
  expect(status).toBe(200);
  expect(headers["cache-control"]).toBe("no-cache");
  expect(headers["access-control-allow-origin"]).toBe(origins);
});

test.each([
  ["localhost:1234", 200],
  ["example.test", 403],
  ["localhost.example.test", 403],
])("the host %s gets %d", async (host, status) => {
  expect((await ask("/", { headers: { host } })).status).toBe(status);
});

test.each(["/absent", "/packs", "/../cli/tdlens.js", "/..%2Fcli/tdlens.js", "/%", "/%00", "//"])(
  "%s is not found",
  async (path) => {
    expect((await ask(path)).status).toBe(404);
  },
);

test("only reads", async () => {
  expect((await ask("/", { method: "POST" })).status).toBe(405);
});

test("says when the port is taken", async () => {
  const { status, stderr } = await runTdlens(["serve", "--port", address.port]);
  expect(status).toBe(1);
  expect(stderr).toContain(`port ${address.port}: it is in use`);
});
