import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { jumpTo, navigate } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";

const typingPauseMs = 100;

function isTextInput(target: EventTarget | null): boolean {
  return (
    target instanceof HTMLElement && (target.isContentEditable || target.matches("input, select"))
  );
}

export function SearchField({ onEnterList }: { onEnterList: () => void }): ReactNode {
  const store = useExplorerStore();
  const search = useExplorer((state) => state.route.search);
  // What is typed reaches the route after a pause, so that searches do not queue in the worker.
  const [draft, setDraft] = useState<string | null>(null);
  useEffect(() => {
    if (draft === null) return;
    const timer = setTimeout(() => {
      navigate(store, { search: draft }, "replace");
      setDraft(null);
    }, typingPauseMs);
    return () => clearTimeout(timer);
  }, [store, draft]);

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
    const words = draft ?? search;
    if (words) jumpTo(store, { search: words, pattern: "" });
    else navigate(store, { search: "" }, "replace");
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
      value={draft ?? search}
      onChange={(event) => setDraft(event.target.value)}
      onKeyDown={onKeyDown}
    />
  );
}
