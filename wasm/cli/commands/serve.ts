import { once } from "node:events";
import { existsSync, realpathSync, statSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { isTableGenInput, libraryLandmark } from "../../src/own-files.ts";
import { UsageError } from "../arguments.ts";
import type { Command } from "../command.ts";
import { exitCode, print, printError, printFailure } from "../output.ts";
import { type FolderOptions, ServedFolder } from "../serve/folder.ts";
import { isWithin } from "../serve/inputs.ts";
import { explorerServer } from "../serve/server.ts";

const siteDir = fileURLToPath(new URL("../site/", import.meta.url));
const defaultPort = 8022;
const loopback = "127.0.0.1";

function realFolder(path: string): string {
  if (existsSync(path) && statSync(path).isDirectory()) return realpathSync.native(path);
  throw new UsageError(`there is no folder \`${path}\``);
}

/** A file stands for its folder, where the description that includes it is likely to be. */
function locate(path: string): Pick<FolderOptions, "root" | "openedFile"> {
  if (!existsSync(path) || statSync(path).isDirectory()) {
    return { root: realFolder(path), openedFile: null };
  }
  if (!isTableGenInput(basename(path))) throw new UsageError(`\`${path}\` is not a \`.td\` file`);
  const root = realFolder(dirname(path));
  return { root, openedFile: join(root, basename(path)) };
}

function libraryAbove(folder: string): string | undefined {
  const library = join(folder, "include");
  if (existsSync(join(library, libraryLandmark))) return library;
  return dirname(folder) === folder ? undefined : libraryAbove(dirname(folder));
}

/** A backend inside a checkout likely wants that library, but only named folders are served. */
function mentionLibrary({ paths }: ServedFolder, root: string): void {
  const library = libraryAbove(root);
  if (!library || paths.some((path) => path.endsWith(join(libraryLandmark)))) return;
  printError(
    `tdlens: note: using the bundled library; for the checkout's, add \`-I ${library}\`\n`,
  );
}

/** Says why not, if it cannot. */
function openFolder(options: FolderOptions): ServedFolder | undefined {
  let cause = "it has no `.td` file";
  try {
    const folder = new ServedFolder(options);
    if (folder.paths.some((path) => isWithin(options.root, path))) return folder;
  } catch (error) {
    cause = (error as Error).message;
  }
  printFailure(`cannot open \`${options.root}\`: ${cause}`);
  return undefined;
}

/** Serves the explorer until the process is ended. */
async function listen(port: number, folder?: ServedFolder): Promise<number> {
  if (!existsSync(join(siteDir, "index.html"))) {
    printFailure("the explorer is not built; run `npm run build`");
    return exitCode.failure;
  }
  const server = (await explorerServer(siteDir, folder)).listen(port, loopback);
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
  usage: [
    ["[serve] [--port N]", `serve the explorer on this computer (port ${defaultPort})`],
    ["[serve] PATH [-I DIR] [-D NAME]", "the same, with a folder or a file open and followed"],
  ],
  options: ["--port", "-I", "-D"],
  async run({ words: [path, ...others], options }) {
    if (others.length > 0) throw new UsageError("give one PATH; name other folders with `-I`");
    const port = options.get("--port")?.at(-1) ?? String(defaultPort);
    if (!/^\d+$/.test(port) || Number(port) > 65535) {
      throw new UsageError(`\`--port\` takes a number up to 65535, given \`${port}\``);
    }
    if (path === undefined) {
      if (options.has("-I") || options.has("-D")) throw new UsageError("`-I` and `-D` need a PATH");
      return listen(Number(port));
    }
    const place = locate(path);
    const includeDirs = (options.get("-I") ?? []).map(realFolder);
    const folder = openFolder({ ...place, includeDirs, defines: options.get("-D") ?? [] });
    if (!folder) return exitCode.failure;
    mentionLibrary(folder, place.root);
    return listen(Number(port), folder);
  },
};
