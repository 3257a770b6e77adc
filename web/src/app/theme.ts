// One choice holds for the explorer and the manual.
import { readStored, writeStored } from "./storage.ts";

export type Theme = "light" | "dark";

const key = "tdlens.theme.v1";

export const darkQuery = "(prefers-color-scheme: dark)";

/** Null while the system's theme is followed. */
export function readChosenTheme(): Theme | null {
  const stored = readStored(key);
  return stored === "light" || stored === "dark" ? stored : null;
}

export function opposite(theme: Theme): Theme {
  return theme === "dark" ? "light" : "dark";
}

/** Going back to the system's theme means following it again. Returns the new choice. */
export function chooseTheme(theme: Theme, system: Theme): Theme | null {
  const chosen = theme === system ? null : theme;
  writeStored(key, chosen);
  return chosen;
}
