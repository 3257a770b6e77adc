// Runs before a page of the manual is drawn, so that it never shows in the wrong theme.
import { readStored, writeStored } from "../src/app/storage.ts";

/** The explorer's, so that one choice holds for both. */
const themeKey = "tdlens.theme.v1";
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

let chosen = readStored(themeKey);

const systemTheme = () => (prefersDark.matches ? "dark" : "light");
const theme = () => (chosen === "light" || chosen === "dark" ? chosen : systemTheme());

function showTheme(): void {
  document.documentElement.setAttribute("data-theme", theme());
  for (const playground of document.getElementsByTagName("tdlens-playground")) {
    playground.setAttribute("theme", theme());
  }
}

/** Going back to the system's theme means following it again. */
function toggleTheme(): void {
  const other = theme() === "dark" ? "light" : "dark";
  chosen = other === systemTheme() ? "system" : other;
  writeStored(themeKey, chosen);
  showTheme();
}

showTheme();
prefersDark.addEventListener("change", showTheme);
addEventListener("DOMContentLoaded", () => {
  showTheme();
  document.getElementById("theme")?.addEventListener("click", toggleTheme);
  const contents = document.getElementById("contents");
  const current = contents?.querySelector<HTMLElement>("[aria-current]");
  if (contents && current) contents.scrollTop = current.offsetTop - contents.clientHeight / 2;
});
