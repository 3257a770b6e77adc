import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { UsageError } from "../arguments.ts";
import type { Command } from "../command.ts";
import { exitCode, print, printFailure } from "../output.ts";

const siteDir = fileURLToPath(new URL("../site/", import.meta.url));
const defaultPort = 8022;
const loopback = "127.0.0.1";

/** Another name that resolves to this computer belongs to some other site. */
const loopbackHost = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

const contentTypes: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
};

/** The site's file for a request, if there is one. */
async function findFile(url: string): Promise<{ type: string; body: Buffer } | undefined> {
  try {
    const name = decodeURIComponent(new URL(url, `http://${loopback}`).pathname);
    const path = join(siteDir, name.endsWith("/") ? `${name}index.html` : name);
    if (!path.startsWith(siteDir)) return undefined;
    const type = contentTypes[extname(path).toLowerCase()] ?? "application/octet-stream";
    return { type, body: await readFile(path) };
  } catch {
    // A malformed address names no file either.
    return undefined;
  }
}

function refuse(response: ServerResponse, status: number): void {
  response.writeHead(status, { "Content-Type": "text/plain", Allow: "GET, HEAD" });
  response.end(`${response.statusMessage}\n`);
}

async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
  if (!loopbackHost.test(request.headers.host ?? "")) return refuse(response, 403);
  if (request.method !== "GET" && request.method !== "HEAD") return refuse(response, 405);
  const file = await findFile(request.url ?? "/");
  if (!file) return refuse(response, 404);
  response.writeHead(200, {
    "Content-Type": file.type,
    "Content-Length": file.body.length,
    "Cache-Control": "no-cache",
    "X-Content-Type-Options": "nosniff",
  });
  response.end(file.body);
}

/** Serves the explorer until the process is ended. */
async function listen(port: number): Promise<number> {
  if (!existsSync(join(siteDir, "index.html"))) {
    printFailure("the explorer is not built; run `npm run build`");
    return exitCode.failure;
  }
  // Loaded here, since it would slow the start of every other command.
  const { createServer } = await import("node:http");
  const server = createServer(answer).listen(port, loopback);
  try {
    await once(server, "listening");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === "EADDRINUSE" ? "it is in use" : message;
    printFailure(`cannot listen on port ${port}: ${cause}; choose another with \`--port\``);
    return exitCode.failure;
  }
  print(`tdlens is at http://${loopback}:${(server.address() as AddressInfo).port}/\n`);
  await once(server, "close");
  return exitCode.success;
}

export const serve: Command = {
  usage: [["[serve] [--port N]", `serve the explorer on this computer (port ${defaultPort})`]],
  options: ["--port"],
  run({ words, options }) {
    if (words.length > 0) throw new UsageError("`serve` cannot open a folder");
    const port = options.get("--port")?.at(-1) ?? String(defaultPort);
    if (!/^\d+$/.test(port) || Number(port) > 65535) {
      throw new UsageError(`\`--port\` takes a number up to 65535, given \`${port}\``);
    }
    return listen(Number(port));
  },
};
