// The page as a user sees it. Every test also fails on an uncaught error in the page, or on
// anything that its Content-Security-Policy refuses.
import { readFileSync } from "node:fs";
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
  readonly file: Locator;
  readonly provisional: Locator;
  readonly selectedNode: Locator;
  readonly why: Locator;
  readonly stepper: Locator;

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
    this.sourceFile = page
      .locator('[aria-busy="false"]')
      .getByRole("textbox", { name: "Source file" });
    this.scratch = page.getByRole("textbox", { name: "Scratch file" });
    this.problems = page.locator(".problems > li");
    this.file = page.getByRole("combobox", { name: "File" });
    this.provisional = page.getByText("provisional", { exact: true });
    this.selectedNode = page.locator(".scene").getByRole("treeitem", { selected: true });
    this.why = page.getByRole("region", { name: "Why" });
    this.stepper = page.getByRole("region", { name: "Inference" });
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

  async openExample(name: string): Promise<void> {
    await this.page.getByRole("button", { name: "Examples" }).click();
    await this.page.getByRole("region", { name: "Examples" }).getByRole("link", { name }).click();
  }

  async openMenu(name: "Open" | "Share"): Promise<Locator> {
    await this.page.getByRole("button", { name, exact: true }).click();
    return this.page.getByRole("region", { name, exact: true });
  }

  /** As from a file manager: the page gets real folders and files. */
  async drop(...files: string[]): Promise<void> {
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"] as const) {
      await session.send("Input.dispatchDragEvent", { type, x: 700, y: 750, data });
    }
  }

  /** Clicks a button that downloads something, and returns that. */
  async download(button: Locator): Promise<Buffer> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), button.click()]);
    return readFileSync(await download.path());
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

  /** Selects the next `text` of the open target file, with the editor's own search. */
  async selectText(text: string): Promise<void> {
    await this.sourceFile.press("ControlOrMeta+f");
    const field = this.page.getByRole("textbox", { name: "Find" });
    await field.fill(text);
    // The editor reads the field when a key is released in it.
    await field.press("End");
    await field.press("Enter");
    await field.press("Escape");
  }

  async replaceText(text: string, replacement: string): Promise<void> {
    await this.selectText(text);
    await this.page.keyboard.insertText(replacement);
  }

  async settled(): Promise<void> {
    // The status bar hears of an edit from a shorter timer, which must fire first.
    await this.page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 200)));
    await expect(this.page.getByText("Catching up")).toBeHidden({ timeout: loadTimeoutMs });
  }

  async crashWorker(): Promise<void> {
    await expect.poll(() => this.page.workers().length).toBe(1);
    await this.page.workers()[0]?.evaluate(() => {
      setTimeout(() => {
        throw new WebAssembly.RuntimeError("unreachable");
      }, 100);
    });
    await expect(this.page.getByRole("alert")).toContainText(/crashed.*unreachable/);
  }

  /** Keeps every new worker from starting, until the function that it returns is called. */
  async holdLoads(): Promise<() => void> {
    let release = (): void => {};
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    await this.page.context().route("**/worker-*.js", async (route) => {
      await released;
      await route.continue();
    });
    return release;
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

export async function tabTo(page: Page, goal: Locator, key = "Tab"): Promise<void> {
  for (let presses = 0; presses < 60; presses++) {
    if (await goal.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press(key);
  }
  throw new Error(`${key} never reaches ${goal}`);
}

export function labelsOf(nodes: Locator): Promise<(string | null)[]> {
  return nodes.evaluateAll((all) => all.map((node) => node.ariaLabel));
}

/** Checks what each node tells a screen reader: its text, its kind and its types. */
export async function expectNodes(nodes: Locator, labels: string[]): Promise<void> {
  await expect.poll(() => labelsOf(nodes)).toEqual(labels);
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
        // A badge sits on the corner by design.
        texts: [...(body.parentElement?.querySelectorAll("text:not(.mark-badge *)") ?? [])],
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

/** Everything that the page says about the target and the selected pattern. */
export async function screenOf(explorer: Explorer): Promise<unknown> {
  return {
    status: await explorer.page.getByRole("contentinfo").getByRole("status").innerText(),
    problems: await explorer.problems.allInnerTexts(),
    name: await explorer.patternName.allInnerTexts(),
    facts: await explorer.patternFacts.allInnerTexts(),
    nodes: await labelsOf(explorer.sourceNodes.or(explorer.resultNodes)),
  };
}

/** Runs in the page. Makes every question to a worker late, as on a slow machine. */
function delayQuestions(delayMs: number): void {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (this: Worker, ...args: unknown[]) {
    setTimeout(() => Reflect.apply(post, this, args), delayMs);
  };
}

export const test = base.extend<{ explorer: Explorer }>({
  explorer: async ({ page }, use) => {
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy"))
        errors.push(new Error(message.text()));
    });
    const delayMs = Number(process.env.TDLENS_WORKER_DELAY ?? 0);
    if (delayMs > 0) await page.context().addInitScript(delayQuestions, delayMs);
    await use(new Explorer(page));
    expect(errors).toEqual([]);
  },
});
