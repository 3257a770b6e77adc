// The page in an embed's frame. The core works on the example while the rest is being set up.
import "../styles/tokens.css";
import "../styles/base.css";
import { exampleOf } from "./example.ts";
import { followTheme } from "./host.ts";
import { startPlayground } from "./start.ts";

/** Unpacking takes many turns of this thread, each of which would wait behind the first drawing. */
const headStartMs = 150;

async function main(): Promise<void> {
  const example = exampleOf(location.hash);
  const store = startPlayground(example);
  followTheme();
  await new Promise((resolve) => {
    store.subscribe(({ bundledFiles }) => bundledFiles, resolve);
    setTimeout(resolve, headStartMs);
  });
  const { draw } = await import("./draw.tsx");
  draw(example, store);
}

void main();
