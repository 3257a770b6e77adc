// Drives the explorer with real input events. While a trace runs it uses only plain DOM queries,
// since Playwright's locators would count among the page's own tasks.
const loadTimeoutMs = 300_000;
const paintTimeoutMs = 20_000;
/** A quick typist's pace, which is too quick for an edit to start settling. */
const keyIntervalMs = 90;

/**
 * Runs in the page. Resolves to the time from the next key or click to the first paint after the
 * text at `selector` has changed.
 */
function watch({ selector, timeoutMs }) {
  const read = () => document.querySelector(selector)?.textContent;
  const before = read();
  let start;
  for (const type of ["keydown", "pointerup"]) {
    const note = (event) => {
      start ??= event.timeStamp;
    };
    addEventListener(type, note, { capture: true, once: true });
  }
  window.painted = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`${selector} did not change`)), timeoutMs);
    const observer = new MutationObserver(() => {
      if (start === undefined || [undefined, before].includes(read())) return;
      observer.disconnect();
      // A task that a frame's callback posts runs once that frame has been painted.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - start);
      requestAnimationFrame(() => port2.postMessage(null));
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  });
}

export class BenchPage {
  #page;

  constructor(page) {
    this.#page = page;
  }

  get page() {
    return this.#page;
  }

  async open(address, target) {
    await this.#page.goto(`${address}#target=${target}`);
    await this.#loaded(target);
  }

  async pickTarget(target) {
    await this.#page.getByRole("combobox", { name: "Target" }).selectOption(target);
    await this.#loaded(target);
  }

  #loaded(target) {
    const isShown = (name) =>
      document.querySelector("footer")?.textContent.startsWith(`${name}: `) &&
      document.querySelector(".scene .card");
    return this.#page.waitForFunction(isShown, target, { timeout: loadTimeoutMs, polling: 200 });
  }

  loadTime() {
    return this.#page.workers()[0].evaluate(() => performance.getEntriesByName("load")[0].duration);
  }

  async collectGarbage() {
    await this.#page.waitForTimeout(3000);
    await this.#page.requestGC();
    await this.#page.waitForTimeout(1000);
  }

  async openFile(label) {
    await this.#page.getByRole("combobox", { name: "File" }).selectOption({ label });
    await this.#page.getByRole("textbox", { name: "Source file" }).focus();
  }

  async writeScratch(text) {
    await this.#page.getByRole("tab", { name: "Scratch" }).click();
    await this.#page.getByRole("textbox", { name: "Scratch file" }).fill(text);
  }

  async putCaretBefore(text) {
    const { keyboard } = this.#page;
    await keyboard.press("ControlOrMeta+f");
    await this.#page.getByRole("textbox", { name: "Find" }).fill(text);
    for (const key of ["End", "Enter", "Escape", "ArrowLeft"]) await this.press(key);
    await this.#page.waitForTimeout(1000);
  }

  async press(key, times = 1) {
    for (let count = 0; count < times; count++) {
      await this.#page.keyboard.press(key);
      await this.#page.waitForTimeout(keyIntervalMs);
    }
  }

  async type(text) {
    for (const key of text) await this.press(key);
  }

  async untilPainted(selector, act) {
    await this.#page.evaluate(watch, { selector, timeoutMs: paintTimeoutMs });
    await act();
    return this.#page.evaluate(() => window.painted);
  }

  async click(selector, index = 0) {
    const { x, y } = await this.#page.evaluate(
      (query) =>
        document.querySelectorAll(query.selector)[query.index].getBoundingClientRect().toJSON(),
      { selector, index },
    );
    await this.#page.mouse.click(x + 8, y + 4);
  }

  /** Times the last key of the word. */
  async search(word) {
    await this.click(".search");
    await this.press("ControlOrMeta+a");
    await this.#page.keyboard.insertText(word.slice(0, -1));
    await this.#page.waitForTimeout(3 * keyIntervalMs);
    return this.untilPainted(".list-count", () => this.type(word.at(-1)));
  }

  async selectPattern(index) {
    await this.#page.evaluate(() => document.querySelector(".pattern-list").scrollTo(0, 0));
    await this.#page.waitForTimeout(3 * keyIntervalMs);
    const row = '.pattern-line[aria-selected="false"]';
    return this.untilPainted(".pattern-toolbar h2", () => this.click(row, index));
  }

  async askWhy() {
    await this.#page.waitForTimeout(3 * keyIntervalMs);
    const result = '[aria-label="Result tree"] .card-label';
    return this.untilPainted(".why-summary", () => this.click(result));
  }

  /** Runs `work`, and finds the longest task of the page's main thread meanwhile. */
  async traced(work) {
    const browser = this.#page.context().browser();
    await browser.startTracing(this.#page, { categories: ["toplevel"] });
    const result = await work();
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const threadOf = ({ pid, tid }) => `${pid} ${tid}`;
    const mainThreads = traceEvents
      .filter(({ args }) => args?.name === "CrRendererMain")
      .map(threadOf);
    const tasks = traceEvents.filter((event) => event.dur && mainThreads.includes(threadOf(event)));
    if (tasks.length === 0) throw new Error("the trace has no main-thread task");
    return { result, longest: tasks.reduce((most, { dur }) => Math.max(most, dur), 0) / 1000 };
  }
}
