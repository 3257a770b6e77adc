import { type KeyboardEvent, type ReactNode, useEffect, useRef } from "react";
import { jumpTo, navigate } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";

function isTextInput(target: EventTarget | null): boolean {
  return (
    target instanceof HTMLElement && (target.isContentEditable || target.matches("input, select"))
  );
}

export function SearchField({ onEnterList }: { onEnterList: () => void }): ReactNode {
  const store = useExplorerStore();
  const search = useExplorer((state) => state.route.search);
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    function focusOnSlash(event: globalThis.KeyboardEvent): void {
      if (event.key !== "/" || isTextInput(event.target)) return;
      event.preventDefault();
      input.current?.focus();
      input.current?.select();
    }
    window.addEventListener("keydown", focusOnSlash);
    return () => window.removeEventListener("keydown", focusOnSlash);
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "ArrowDown" && event.key !== "Enter") return;
    event.preventDefault();
    if (search) jumpTo(store, { pattern: "" });
    onEnterList();
  }

  return (
    <input
      ref={input}
      type="search"
      className="search"
      aria-label="Search patterns"
      aria-keyshortcuts="/"
      placeholder="Search patterns"
      autoCapitalize="off"
      autoComplete="off"
      spellCheck={false}
      value={search}
      onChange={(event) => navigate(store, { search: event.target.value }, "replace")}
      onKeyDown={onKeyDown}
    />
  );
}
