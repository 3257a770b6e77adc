// Runs before a page of the manual is drawn, so that it never shows in the wrong theme.
import { chooseTheme, darkQuery, opposite, readChosenTheme, type Theme } from "../src/app/theme.ts";

const prefersDark = matchMedia(darkQuery);

let chosen = readChosenTheme();

const systemTheme = (): Theme => (prefersDark.matches ? "dark" : "light");
const theme = (): Theme => chosen ?? systemTheme();

function showTheme(): void {
  document.documentElement.setAttribute("data-theme", theme());
  for (const playground of document.getElementsByTagName("tdlens-playground")) {
    playground.setAttribute("theme", theme());
  }
}

function toggleTheme(): void {
  chosen = chooseTheme(opposite(theme()), systemTheme());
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
