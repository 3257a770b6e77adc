import { type KeyboardEvent, type ReactNode, useEffect, useRef } from "react";

function isTextInput(target: EventTarget | null): boolean {
  return (
    target instanceof HTMLElement && (target.isContentEditable || target.matches("input, select"))
  );
}

interface SearchFieldProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  onEnterList: () => void;
}

export function SearchField({ label, value, onChange, onEnterList }: SearchFieldProps): ReactNode {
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
    onEnterList();
  }

  return (
    <input
      ref={input}
      type="search"
      className="search"
      aria-label={label}
      aria-keyshortcuts="/"
      placeholder={label}
      autoCapitalize="off"
      autoComplete="off"
      spellCheck={false}
      value={value}
      onChange={(event) => onChange(event.target.value)}
      onKeyDown={onKeyDown}
    />
  );
}
