import { type ReactNode, useLayoutEffect, useState } from "react";
import { IconButton } from "../controls/IconButton.tsx";
import { useMediaQuery } from "../controls/use-media-query.ts";
import { chooseTheme, darkQuery, opposite, readChosenTheme } from "./theme.ts";

export function ThemeToggle(): ReactNode {
  const system = useMediaQuery(darkQuery) ? "dark" : "light";
  const [chosen, setChosen] = useState(readChosenTheme);
  const theme = chosen ?? system;
  const other = opposite(theme);

  useLayoutEffect(() => {
    document.documentElement.setAttribute("data-theme", theme);
  }, [theme]);

  return (
    <IconButton
      icon="theme"
      label={`Use the ${other} theme`}
      onClick={() => setChosen(chooseTheme(other, system))}
    />
  );
}
