import smallCoreUrl from "../../../wasm/generated/small_core.wasm?url";
import { packsUrl } from "../app/site.ts";
import type { DescriptionFiles, Descriptions } from "../engine/descriptions.ts";
import { Downloads } from "../engine/downloads.ts";
import { type Example, noTarget, toyTarget } from "./example.ts";

/** Every file as it is in the explorer, with its comments. */
export const wholeDownloads = new Downloads(packsUrl);

/** It brings the files that a NEON description includes. */
export const neonTarget = "arm_neon";

/**
 * An example of patterns on the toy starts with the small core and the small packs, which have only
 * what most such examples need. They give the same answers as the whole ones, or none.
 */
export class ExampleDescriptions implements Descriptions {
  readonly #example: Example;
  #downloads: Downloads;

  constructor(example: Example) {
    const { route, view } = example;
    const isSmall = route.target === toyTarget && (view === "patterns" || view === null);
    this.#example = example;
    this.#downloads = isSmall
      ? new Downloads(new URL("small/", packsUrl), smallCoreUrl)
      : wholeDownloads;
  }

  /** Returns whether that is a change. */
  takeWhole(): boolean {
    const wasSmall = this.#downloads !== wholeDownloads;
    this.#downloads = wholeDownloads;
    return wasSmall;
  }

  core(): Promise<WebAssembly.Module> {
    return this.#downloads.core();
  }

  async targets(): Promise<string[]> {
    return [noTarget, ...(await this.#downloads.targets())];
  }

  async sources(target: string): Promise<DescriptionFiles> {
    if (target !== noTarget) return this.#downloads.sources(target);
    const { file, text } = this.#example;
    const bundled = await Promise.all([
      this.#downloads.library(),
      this.#downloads.sources(neonTarget),
    ]);
    const files = new Map(bundled.flatMap(({ files }) => [...files]));
    return {
      mainFile: file,
      includeDirs: bundled.flatMap(({ includeDirs }) => includeDirs),
      files: files.set(file, new TextEncoder().encode(text)),
    };
  }
}
