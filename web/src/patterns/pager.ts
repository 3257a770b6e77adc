import type { PatternRow, SearchProblem } from "../engine/replies.ts";
import type { Snapshot } from "../state/store.ts";

const pageSize = 100;

/** The results of one search, fetched from the worker a page at a time as they are looked at. */
export class Pager {
  /** Known once any page has arrived. */
  total = 0;
  readonly search: string;
  readonly mode: string;
  readonly #snapshot: Snapshot;
  readonly #rows = new Map<number, PatternRow>();
  readonly #requests = new Map<number, Promise<void>>();
  #problem: Promise<SearchProblem | null> | undefined;

  constructor(snapshot: Snapshot, search: string, mode: string) {
    this.#snapshot = snapshot;
    this.search = search;
    this.mode = mode;
  }

  /** Undefined until the row is loaded. */
  row(index: number): PatternRow | undefined {
    return this.#rows.get(index);
  }

  problem(): Promise<SearchProblem | null> {
    this.#problem ??= this.#snapshot.ask((workspace) => workspace.searchProblem(this.search));
    return this.#problem;
  }

  position(name: string): Promise<number | null> {
    return this.#snapshot.ask((workspace) =>
      workspace.patternPosition(this.search, this.mode, name),
    );
  }

  async load(first: number, last: number): Promise<void> {
    const requests: Promise<void>[] = [];
    const start = Math.max(0, first - (first % pageSize));
    for (let offset = start; offset <= last; offset += pageSize) {
      const request = this.#requests.get(offset) ?? this.#fetch(offset);
      this.#requests.set(offset, request);
      requests.push(request);
    }
    await Promise.all(requests);
  }

  async #fetch(offset: number): Promise<void> {
    const page = await this.#snapshot.ask((workspace) =>
      workspace.listPatterns(this.search, this.mode, offset, pageSize),
    );
    this.total = page.total;
    for (const [index, row] of page.rows.entries()) this.#rows.set(offset + index, row);
  }
}
