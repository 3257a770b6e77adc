/** What a worker needs to read a description. */
export interface DescriptionFiles {
  mainFile: string;
  includeDirs: string[];
  defines?: string[];
  files: ReadonlyMap<string, Uint8Array>;
}

/** Where an explorer gets the core, and the descriptions that it can open. */
export interface Descriptions {
  core(): Promise<WebAssembly.Module>;
  targets(): Promise<string[]>;
  sources(target: string): Promise<DescriptionFiles>;
}
