// The only code through which `serve` reads the user's disk.
import { type Dirent, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, join, sep } from "node:path";
import { isPassedOver, isTableGenInput } from "../../src/own-files.ts";

export function isWithin(folder: string, path: string): boolean {
  return join(path, sep).startsWith(join(folder, sep));
}

/** A file may vanish or be unreadable at any moment, and is then as good as absent. */
function unlessGone<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

export interface InputState {
  /** Changes with every save. */
  stamp: string;
  size: number;
}

/** The TableGen inputs under some folders. A link counts only if it leads to another such input. */
export class Inputs {
  readonly #folders: string[];

  /** The folders' paths must have no links in them. */
  constructor(folders: string[]) {
    this.#folders = folders;
  }

  /** Each is yet to be checked with `stateOf`. */
  candidates(): string[] {
    const found: string[] = [];
    const folders = [...this.#folders];
    const listed = new Set<string>();
    const linksFollowed = new Set<string>();
    for (const folder of folders) {
      if (listed.has(folder)) continue;
      listed.add(folder);
      const real = unlessGone(() => realpathSync.native(folder));
      if (!real || !this.#holds(real)) continue;
      const entries: Dirent[] = unlessGone(() => readdirSync(real, { withFileTypes: true })) ?? [];
      for (const entry of entries) {
        if (isPassedOver(entry.name)) continue;
        const path = join(folder, entry.name);
        if (entry.isDirectory()) folders.push(path);
        else if (isTableGenInput(entry.name)) found.push(path);
        else if (entry.isSymbolicLink()) {
          // Links may form a ring, so each is followed once, and never back up.
          const link = join(real, entry.name);
          const goal = unlessGone(() => realpathSync.native(link));
          if (goal && !isWithin(goal, real) && !linksFollowed.has(link)) folders.push(path);
          linksFollowed.add(link);
        }
      }
    }
    return found;
  }

  stateOf(path: string): InputState | undefined {
    return this.#withInput(path, (real) => {
      const { ino, mtimeMs, ctimeMs, size } = statSync(real);
      return { stamp: [ino, mtimeMs, ctimeMs, size].join(), size };
    });
  }

  read(path: string): Uint8Array | undefined {
    return this.#withInput(path, (real) => readFileSync(real));
  }

  #holds(real: string): boolean {
    return this.#folders.some((folder) => isWithin(folder, real));
  }

  #withInput<T>(path: string, use: (real: string) => T): T | undefined {
    return unlessGone(() => {
      const real = realpathSync.native(path);
      const isInput = this.#holds(real) && isTableGenInput(basename(real));
      return isInput && statSync(real).isFile() ? use(real) : undefined;
    });
  }
}
