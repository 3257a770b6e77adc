// The page in an embed's frame. The core starts on the example while the rest is being fetched.
import "../styles/tokens.css";
import "../styles/base.css";
import { exampleOf } from "./example.ts";
import { followTheme } from "./host.ts";
import { startPlayground } from "./start.ts";

const drawing = import("./draw.tsx");
const example = exampleOf(location.hash);
const store = startPlayground(example);
followTheme();
void drawing.then(({ draw }) => {
  draw(example, store);
  // Reloading the host does not refresh a frame's page, which could else hide a release for days.
  fetch(location.pathname, { cache: "no-cache" }).catch(() => {});
});
