// A plain file server, as the site's host and as the host of pages that embed it.
import { once } from "node:events";
import { readFile, stat } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { test as base } from "./explorer.ts";

export const siteDir = fileURLToPath(new URL("../dist/site", import.meta.url));

const types: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** It sends no header but a file's type and age, so a browser caches as it sees fit. */
export class FileServer {
  /** By the path at which each is served, such as `/tools/tdlens/`. */
  readonly folders = new Map<string, string>();
  readonly pages = new Map<string, string>();
  /** Each body that has been sent. */
  readonly sent: { path: string; bytes: number }[] = [];
  gzips = false;
  isDown = false;
  readonly #server = createServer((request, response) => this.#answer(request, response));

  async start(): Promise<void> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
  }

  address(path: string, host = "127.0.0.1"): string {
    return `http://${host}:${(this.#server.address() as AddressInfo).port}${path}`;
  }

  stop(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #read(path: string): Promise<{ body: Buffer; changed?: Date }> {
    const page = this.pages.get(path);
    if (page !== undefined) return { body: Buffer.from(page) };
    const [prefix = "", folder] = [...this.folders].findLast(([at]) => path.startsWith(at)) ?? [];
    if (!folder) throw new Error("no such file");
    const file = join(folder, path.slice(prefix.length));
    return { body: await readFile(file), changed: (await stat(file)).mtime };
  }

  async #answer(
    { url = "", headers, socket }: IncomingMessage,
    response: ServerResponse,
  ): Promise<void> {
    if (this.isDown) return void socket.destroy();
    const path = new URL(url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    const found = await this.#read(path).catch(() => null);
    if (!found) return void response.writeHead(404).end();
    const changed = found.changed?.toUTCString();
    if (changed && headers["if-modified-since"] === changed)
      return void response.writeHead(304).end();
    const body = this.gzips ? gzipSync(found.body) : found.body;
    this.sent.push({ path, bytes: body.length });
    response.writeHead(200, {
      "Content-Type": types[extname(path)] ?? "application/octet-stream",
      ...(changed && { "Last-Modified": changed }),
      ...(this.gzips && { "Content-Encoding": "gzip" }),
    });
    response.end(body);
  }
}

export const test = base.extend<{ server: FileServer }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = new FileServer();
    await server.start();
    await use(server);
    server.stop();
  },
});
