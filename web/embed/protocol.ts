// What passes between `embed.js` and its frame. A cache may pair either with another release's
// other half, so fields can be added here but never changed.

export const framePage = "playground.html";

/** The attributes that say what is shown. Changing one starts the playground afresh. */
export const exampleAttributes = [
  "target",
  "view",
  "select",
  "node",
  "mode",
  "stage",
  "step",
] as const;

/** The fields of the frame's fragment, which no server sees. `origin` is the host page's. */
export type FrameSetting =
  (typeof exampleAttributes)[number] | "text" | "theme" | "title" | "origin";

export interface ToFrame {
  theme: string;
}

export interface ToHost {
  height: number;
}
