// The page as a user sees it. Every test also fails on an uncaught error in the page.
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };

const loadTimeoutMs = 150_000;

export class Explorer {
  readonly page: Page;
  readonly target: Locator;
  readonly mode: Locator;
  readonly search: Locator;
  readonly list: Locator;
  readonly sourceNodes: Locator;
  readonly resultNodes: Locator;
  readonly patternName: Locator;
  readonly nodeFacts: Locator;
  readonly patternFacts: Locator;
  readonly sourceFile: Locator;
  readonly scratch: Locator;
  readonly problems: Locator;

  constructor(page: Page) {
    this.page = page;
    this.target = page.getByRole("combobox", { name: "Target" });
    this.mode = page.getByRole("combobox", { name: "Mode" });
    this.search = page.getByRole("searchbox", { name: "Search patterns" });
    this.list = page.getByRole("tree", { name: "Patterns" });
    this.sourceNodes = page.getByRole("tree", { name: "Source tree" }).getByRole("treeitem");
    this.resultNodes = page.getByRole("tree", { name: "Result tree" }).getByRole("treeitem");
    this.patternName = page.locator(".pane > .toolbar > .pattern-name");
    this.nodeFacts = page.getByRole("region", { name: "Node", exact: true });
    this.patternFacts = page.getByRole("region", { name: "Pattern", exact: true });
    this.sourceFile = page.getByRole("textbox", { name: "Source file" });
    this.scratch = page.getByRole("textbox", { name: "Scratch file" });
    this.problems = page.locator(".problems > li");
  }

  async open(fragment = ""): Promise<void> {
    await this.page.goto(`./${fragment}`);
    await this.loaded(/target=(\w+)/.exec(fragment)?.[1] ?? "Toy");
  }

  async loaded(target: string): Promise<void> {
    const status = this.page.getByRole("contentinfo").getByRole("status");
    await expect(status).not.toHaveText(/^Loading|^$/, { timeout: loadTimeoutMs });
    await expect(status).toContainText(`${target}: `);
  }

  async pickTarget(target: string): Promise<void> {
    await this.target.selectOption(target);
    await this.loaded(target);
  }

  row(text: string | RegExp): Locator {
    return this.list.getByRole("treeitem", { level: 1 }).filter({ hasText: text }).first();
  }

  async showTab(name: string): Promise<void> {
    await this.page.getByRole("tab", { name }).click();
  }

  async writeScratch(text: string): Promise<void> {
    await this.showTab("Scratch");
    await this.scratch.click();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
  }

  /** The middle of `word`, in the editor's line that contains `line`. */
  async pointAt(editor: Locator, line: string, word: string): Promise<[number, number]> {
    const element = editor.locator(".cm-line", { hasText: line }).first();
    await element.scrollIntoViewIfNeeded();
    return element.evaluate((element, word): [number, number] => {
      let offset = element.textContent.indexOf(word) + Math.floor(word.length / 2);
      const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      while (walker.nextNode() && offset >= (walker.currentNode as Text).length) {
        offset -= (walker.currentNode as Text).length;
      }
      const range = document.createRange();
      range.setStart(walker.currentNode, offset);
      range.setEnd(walker.currentNode, offset + 1);
      const { x, y, height } = range.getBoundingClientRect();
      return [x + 1, y + height / 2];
    }, word);
  }

  async clickText(editor: Locator, line: string, word: string): Promise<void> {
    await this.page.mouse.click(...(await this.pointAt(editor, line, word)));
  }
}

/** Checks what each node tells a screen reader: its text, its kind and its types. */
export async function expectNodes(nodes: Locator, labels: string[]): Promise<void> {
  await expect
    .poll(() => nodes.evaluateAll((all) => all.map((node) => node.ariaLabel)))
    .toEqual(labels);
}

export async function expectFittedWithoutOverlap(page: Page): Promise<void> {
  const faults = (): Promise<string[]> =>
    page.locator(".canvas-frame").evaluate((frame) => {
      const within = (inner: DOMRect, outer: DOMRect): boolean =>
        inner.left >= outer.left &&
        inner.right <= outer.right &&
        inner.top >= outer.top &&
        inner.bottom <= outer.bottom;
      const overlap = (a: DOMRect, b: DOMRect): boolean =>
        a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      const cards = [...frame.querySelectorAll(".card-body")].map((body) => ({
        name: body.parentElement?.ariaLabel,
        box: body.getBoundingClientRect(),
        texts: [...(body.parentElement?.querySelectorAll("text") ?? [])],
      }));
      if (cards.length === 0) return ["nothing is drawn"];
      return cards.flatMap(({ name, box, texts }, index) => [
        ...(within(box, frame.getBoundingClientRect()) ? [] : [`${name} is outside the pane`]),
        ...texts
          .filter((text) => !within(text.getBoundingClientRect(), box))
          .map((text) => `${text.textContent} spills from ${name}`),
        ...cards
          .slice(0, index)
          .filter((other) => overlap(box, other.box))
          .map((other) => `${name} overlaps ${other.name}`),
      ]);
    });
  await expect.poll(faults).toEqual([]);
}

export const test = base.extend<{ explorer: Explorer }>({
  explorer: async ({ page }, use) => {
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await use(new Explorer(page));
    expect(errors).toEqual([]);
  },
});
