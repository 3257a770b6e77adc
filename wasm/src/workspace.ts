import type { Workspace as Handle, MainModule } from "../generated/core.js";
import type {
  Diagnostic,
  InstructionFlags,
  PatternDetail,
  PatternPage,
  Preview,
  Progress,
  Reason,
  Replay,
  ScratchResult,
  Stage,
  StageKind,
  Summary,
} from "../generated/replies.js";

/** Returns a file's bytes, or `undefined` if there is no such file. */
export type FileReader = (path: string) => Uint8Array | undefined;

/** Takes the next part of some UTF-8 text. A chunk may end inside a character. */
export type ChunkListener = (chunk: Uint8Array) => void;

/** No callback may throw: the core cannot unwind, and would be left half way through a change. */
export interface Input {
  mainFile: string;
  includeDirs?: readonly string[];
  defines?: readonly string[];
  readFile: FileReader;
  onProgress?: (progress: Progress) => void;
}

/** The methods of core/workspace/workspace.h, which documents them. */
export class Workspace {
  readonly #handle: Handle;

  constructor(module: MainModule, input: Input) {
    const { mainFile, includeDirs = [], defines = [], readFile, onProgress } = input;
    this.#handle = new module.Workspace(mainFile, includeDirs, defines, readFile, (json) =>
      onProgress?.(JSON.parse(json)),
    );
  }

  diagnostics(): Diagnostic[] {
    return JSON.parse(this.#handle.diagnostics());
  }

  buildTarget(): void {
    this.#handle.buildTarget();
  }

  buildPatterns(): void {
    this.#handle.buildPatterns();
  }

  check(): void {
    this.#handle.check();
  }

  printRecords(json: boolean, onChunk: ChunkListener): void {
    this.#handle.printRecords(json, (view) => onChunk(view.slice()));
  }

  printPatterns(json: boolean, onChunk: ChunkListener): void {
    this.#handle.printPatterns(json, (view) => onChunk(view.slice()));
  }

  countPatterns(): number {
    return this.#handle.countPatterns();
  }

  instructionFlags(): InstructionFlags[] {
    return JSON.parse(this.#handle.instructionFlags());
  }

  vtLists(): string {
    return JSON.parse(this.#handle.vtLists());
  }

  summary(): Summary {
    return JSON.parse(this.#handle.summary());
  }

  listPatterns(query: string, mode: string, offset: number, limit: number): PatternPage {
    return JSON.parse(this.#handle.listPatterns(query, mode, offset, limit));
  }

  patternPosition(query: string, mode: string, name: string): number | null {
    return JSON.parse(this.#handle.patternPosition(query, mode, name));
  }

  patternsAt(file: string, line: number, column: number, limit: number): PatternPage {
    return JSON.parse(this.#handle.patternsAt(file, line, column, limit));
  }

  pattern(name: string): PatternDetail | null {
    return JSON.parse(this.#handle.pattern(name));
  }

  why(name: string, form: number, node: number, result: number, mode: string): Reason | null {
    return JSON.parse(this.#handle.why(name, form, node, result, mode));
  }

  whyNot(
    name: string,
    form: number,
    node: number,
    result: number,
    mode: string,
    type: string,
  ): Reason | null {
    return JSON.parse(this.#handle.whyNot(name, form, node, result, mode, type));
  }

  replay(name: string, form: number): Replay | null {
    return JSON.parse(this.#handle.replay(name, form));
  }

  stage(name: string, kind: StageKind): Stage | null {
    return JSON.parse(this.#handle.stage(name, kind));
  }

  fileText(file: string): string | null {
    return JSON.parse(this.#handle.fileText(file));
  }

  setScratch(text: string): ScratchResult {
    return JSON.parse(this.#handle.setScratch(text));
  }

  preview(file: string, text: string, selected: string): Preview {
    return JSON.parse(this.#handle.preview(file, text, selected));
  }

  /** Frees the workspace's memory, which garbage collection does not. */
  close(): void {
    this.#handle.delete();
  }
}
