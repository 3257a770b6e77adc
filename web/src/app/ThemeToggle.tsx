import { type ReactNode, useLayoutEffect, useState } from "react";
import { IconButton } from "../controls/IconButton.tsx";
import { useMediaQuery } from "../controls/use-media-query.ts";
import { readStored, writeStored } from "./storage.ts";

const key = "tdlens.theme.v1";

export function ThemeToggle(): ReactNode {
  const system = useMediaQuery("(prefers-color-scheme: dark)") ? "dark" : "light";
  const [chosen, setChosen] = useState(() => readStored(key));
  const theme = chosen === "light" || chosen === "dark" ? chosen : system;
  const other = theme === "dark" ? "light" : "dark";

  useLayoutEffect(() => {
    document.documentElement.setAttribute("data-theme", theme);
  }, [theme]);

  function toggle(): void {
    // Going back to the system's theme means following it again.
    const choice = other === system ? "system" : other;
    setChosen(choice);
    writeStored(key, choice);
  }
  return <IconButton icon="theme" label={`Use the ${other} theme`} onClick={toggle} />;
}
