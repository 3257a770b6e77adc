// Runs the service workers of several releases, one after another, on a stand-in for the browser.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { writeServiceWorker } from "../../scripts/steps/service-worker.js";
import { temporaryFolder } from "../support/folder.js";

const scope = "https://site.test/tdlens/";

const filesOf = (name) => ({
  "index.html": `page ${name}`,
  [`assets/${name}.js`]: `script ${name}`,
});

async function scriptOf(files) {
  const folder = temporaryFolder(files);
  await writeServiceWorker(folder, Object.keys(files));
  return readFileSync(join(folder, "service-worker.js"), "utf8");
}

class Browser {
  /** What the server has, or null when it cannot be reached. */
  served = null;
  stores = new Map([["another site's", new Map()]]);
  #listeners = {};

  #caches = {
    keys: async () => [...this.stores.keys()],
    delete: async (name) => this.stores.delete(name),
    match: async (url, { cacheName }) => this.stores.get(cacheName)?.get(url)?.clone(),
    open: async (name) => {
      if (!this.stores.has(name)) this.stores.set(name, new Map());
      return { put: async (url, response) => this.stores.get(name).set(url, response) };
    },
  };

  #fetch = async (request) => {
    if (!this.served) throw new Error("offline");
    const text = this.served[(request.url ?? request).slice(scope.length)];
    return new Response(text, { status: text ? 200 : 404 });
  };

  async install(files) {
    const listeners = {};
    const self = {
      registration: { scope },
      clients: { claim() {} },
      skipWaiting() {},
      addEventListener: (type, listener) => Object.assign(listeners, { [type]: listener }),
    };
    const given = { self, caches: this.#caches, fetch: this.#fetch };
    runInNewContext(await scriptOf(files), { ...given, crypto, Response, URL, setTimeout() {} });
    await new Promise((waitUntil) => listeners.install({ waitUntil }));
    await new Promise((waitUntil) => listeners.activate({ waitUntil }));
    this.#listeners = listeners;
  }

  async visit(...releases) {
    for (const name of releases) {
      this.served = filesOf(name);
      await this.install(this.served);
    }
  }

  async read(path) {
    const request = { method: "GET", url: scope + path };
    const response = await new Promise((respondWith) =>
      this.#listeners.fetch({ request, respondWith, waitUntil() {} }),
    );
    return response.text();
  }
}

test("the latest release works offline, and open tabs keep the two before it", async () => {
  const browser = new Browser();
  await browser.visit("a", "b", "c", "d");
  browser.served = null;
  expect(await browser.read("")).toBe("page d");
  for (const name of ["b", "c", "d"]) {
    expect(await browser.read(`assets/${name}.js`)).toBe(`script ${name}`);
  }
  await expect(browser.read("assets/a.js")).rejects.toThrow("offline");
  expect(browser.stores.has("another site's")).toBe(true);
});

test("a release that is half uploaded does not replace the one before", async () => {
  const browser = new Browser();
  await browser.visit("a");
  browser.served = { ...filesOf("b"), "index.html": "page a" };
  await expect(browser.install(filesOf("b"))).rejects.toThrow("index.html");
  browser.served = null;
  expect(await browser.read("")).toBe("page a");
});
