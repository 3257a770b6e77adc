// `embed.js`: defines <tdlens-playground>, which puts a frame in its place when it comes into view.
import { dedent } from "./dedent.ts";
import {
  exampleAttributes,
  type FrameSetting,
  framePage,
  type ToFrame,
  type ToHost,
} from "./protocol.ts";

const tagName = "tdlens-playground";

const styles = `
:host { display: block; }
:host([hidden]), [hidden] { display: none; }
pre { margin: 0; padding: 12px; border: 1px solid #8886; border-radius: 5px;
      white-space: pre-wrap; overflow-wrap: anywhere; }
iframe { display: block; width: 100%; height: 0; border: 0; border-radius: 5px; }`;

/** A module has no `currentScript`, and a classic script cannot so much as spell `import.meta`. */
function ownAddress(): string {
  const { currentScript } = document;
  if (currentScript instanceof HTMLScriptElement && currentScript.src) return currentScript.src;
  return /(https?:\/\/\S+?):\d+:\d+\)?$/m.exec(new Error().stack ?? "")?.[1] ?? document.baseURI;
}

/** Reloading the host does not refresh a frame's cached page, so its address changes this often. */
const freshForMs = 10 * 60_000;
const frameUrl = new URL(`${framePage}?${Math.floor(Date.now() / freshForMs)}`, ownAddress());
let playgroundCount = 0;

class PlaygroundElement extends HTMLElement {
  static observedAttributes = [...exampleAttributes, "theme"];

  readonly #title = `tdlens playground ${++playgroundCount}`;
  /** Shown until the frame has something to show, and for good if it cannot be fetched. */
  readonly #standIn = document.createElement("pre");
  readonly #textChanges = new MutationObserver(() => this.#update());
  readonly #approach = new IntersectionObserver(
    (entries) => {
      this.#isWanted ||= entries.some(({ isIntersecting }) => isIntersecting);
      this.#update();
    },
    { rootMargin: "100px" },
  );
  #isWanted = false;
  #frame: { element: HTMLIFrameElement; example: string } | null = null;

  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    const shadow = this.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(this.#standIn);
  }

  connectedCallback(): void {
    window.addEventListener("message", this.#onMessage);
    this.#textChanges.observe(this, { childList: true, characterData: true, subtree: true });
    this.#approach.observe(this);
    this.#update();
  }

  disconnectedCallback(): void {
    window.removeEventListener("message", this.#onMessage);
    this.#textChanges.disconnect();
    this.#approach.disconnect();
    this.#isWanted = false;
    this.#dropFrame();
  }

  attributeChangedCallback(name: string): void {
    if (name === "theme") this.#sendTheme();
    else this.#update();
  }

  get #theme(): string {
    return this.getAttribute("theme") ?? "auto";
  }

  #update(): void {
    const holder = this.querySelector('script[type="text/plain"]') ?? this;
    const text = dedent(holder.textContent ?? "");
    this.#standIn.textContent = text;
    const settings: Partial<Record<FrameSetting, string>> = { text };
    for (const name of exampleAttributes) settings[name] = this.getAttribute(name) ?? "";
    const example = JSON.stringify(settings);
    if (!this.#isWanted || example === this.#frame?.example) return;

    // Sending the old frame to a new address would add to the host's history.
    this.#dropFrame();
    const element = document.createElement("iframe");
    const host = { theme: this.#theme, title: this.#title, origin: window.origin };
    element.src = `${frameUrl}#${new URLSearchParams({ ...settings, ...host })}`;
    element.title = this.#title;
    element.allow = "clipboard-write";
    element.addEventListener("load", () => this.#sendTheme());
    this.#frame = { element, example };
    this.#standIn.after(element);
  }

  #dropFrame(): void {
    this.#frame?.element.remove();
    this.#frame = null;
    this.#standIn.hidden = false;
  }

  #sendTheme(): void {
    const message: ToFrame = { theme: this.#theme };
    this.#frame?.element.contentWindow?.postMessage(message, frameUrl.origin);
  }

  readonly #onMessage = ({ source, origin, data }: MessageEvent<Partial<ToHost> | null>): void => {
    const frame = this.#frame?.element;
    if (!frame || source !== frame.contentWindow || origin !== frameUrl.origin) return;
    if (typeof data?.height !== "number") return;
    frame.style.height = `${data.height}px`;
    this.#standIn.hidden = true;
  };
}

if (!customElements.get(tagName)) customElements.define(tagName, PlaygroundElement);
