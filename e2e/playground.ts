import { expect, type FrameLocator, type Locator, type Page } from "@playwright/test";

export const doubling = "def Twice : Pat<(mul GPR:$x, 2), (ADDrr GPR:$x, GPR:$x)>;";

export function embed(text: string, attributes = ""): string {
  return `<tdlens-playground ${attributes}><script type="text/plain">\n${text}\n</script></tdlens-playground>`;
}

export function hostPage(script: string, body: string, type = "module"): string {
  return `<!doctype html><html lang="en"><title>Notes</title><link rel="icon" href="data:,">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <script type="${type}" src="${script}"></script><main><h1>Notes</h1>${body}</main>`;
}

export class Playground {
  readonly element: Locator;
  readonly frame: FrameLocator;
  readonly editor: Locator;
  readonly patternName: Locator;
  readonly sourceNodes: Locator;
  readonly problems: Locator;
  readonly explorerLink: Locator;

  constructor(page: Page, index = 0) {
    this.element = page.locator("tdlens-playground").nth(index);
    this.frame = this.element.locator("iframe").contentFrame();
    this.editor = this.frame.getByRole("textbox", { name: "Example" });
    this.patternName = this.frame.locator(".pattern-name");
    this.sourceNodes = this.frame.getByRole("tree", { name: "Source tree" }).getByRole("treeitem");
    this.problems = this.frame.locator(".problems > li");
    this.explorerLink = this.frame.getByRole("link", { name: "Open in the explorer" });
  }

  async write(text: string): Promise<void> {
    await this.editor.press("ControlOrMeta+a");
    await this.editor.page().keyboard.insertText(text);
  }

  async expectTyped(name: string): Promise<void> {
    await expect(this.patternName).toHaveText(name);
    await expect(this.sourceNodes.first()).toContainText("i32");
  }
}
