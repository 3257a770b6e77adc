import { readFile } from "node:fs/promises";
import type { IncomingMessage, Server, ServerResponse } from "node:http";
import { extname, join, relative, sep } from "node:path";
import { changesAddress, folderMetaName } from "../../src/own-files.ts";
import { contentPolicy } from "./content-policy.ts";
import type { ServedFolder } from "./folder.ts";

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
const bytesType = "application/octet-stream";

interface Reply {
  status: number;
  type?: string;
  body?: Buffer | string;
  headers?: Record<string, string>;
}

function siteHeaders(name: string): Record<string, string> {
  // A page of another origin needs this to run it as a module.
  if (name === "embed.js") return { "Access-Control-Allow-Origin": "*" };
  // These are named after their contents, and the playgrounds of a page share one download.
  return name.startsWith(`assets${sep}`) ? { "Cache-Control": "max-age=31536000, immutable" } : {};
}

async function siteFile(siteDir: string, address: string, folderId?: string): Promise<Reply> {
  try {
    const name = decodeURIComponent(address);
    const path = join(siteDir, name.endsWith("/") ? `${name}index.html` : name);
    if (!path.startsWith(siteDir)) return { status: 404 };
    let body: Buffer | string = await readFile(path);
    if (folderId && path === join(siteDir, "index.html")) {
      const meta = `<meta name="${folderMetaName}" content="${folderId}">`;
      body = body.toString().replace("</head>", `${meta}</head>`);
    }
    const type = contentTypes[extname(path).toLowerCase()] ?? bytesType;
    return { status: 200, type, body, headers: siteHeaders(relative(siteDir, path)) };
  } catch {
    // A malformed address names no file either.
    return { status: 404 };
  }
}

function folderChanges(folder: ServedFolder, cursor: string): Reply {
  try {
    const body = folder.changesSince(cursor);
    return body ? { status: 200, type: bytesType, body } : { status: 204 };
  } catch (error) {
    return { status: 507, body: (error as Error).message };
  }
}

function send(response: ServerResponse, { status, type, body, headers }: Reply): void {
  response.writeHead(status, {
    "Content-Type": type ?? contentTypes[".txt"],
    "Content-Length": Buffer.byteLength(body ?? ""),
    Allow: "GET, HEAD",
    "Cache-Control": "no-cache",
    "Content-Security-Policy": contentPolicy,
    "X-Content-Type-Options": "nosniff",
    ...headers,
  });
  response.end(body);
}

/** Serves the built explorer, and with it the folder if there is one. It never writes. */
export async function explorerServer(siteDir: string, folder?: ServedFolder): Promise<Server> {
  async function replyTo({ headers, method, url = "/" }: IncomingMessage): Promise<Reply> {
    if (!loopbackHost.test(headers.host ?? "")) return { status: 403 };
    if (method !== "GET" && method !== "HEAD") return { status: 405 };
    const base = "http://localhost";
    if (!URL.canParse(url, base)) return { status: 404 };
    const { pathname, searchParams } = new URL(url, base);
    if (!folder || pathname !== `/${changesAddress}`)
      return siteFile(siteDir, pathname, folder?.id);
    // A page of any other site can send a request here, though it could not read the answer.
    if ((headers["sec-fetch-site"] ?? "same-origin") !== "same-origin") return { status: 403 };
    return folderChanges(folder, searchParams.get("since") ?? "");
  }
  // Loaded here, since it would slow the start of every other command.
  const { createServer } = await import("node:http");
  return createServer(async (request, response) => send(response, await replyTo(request)));
}
