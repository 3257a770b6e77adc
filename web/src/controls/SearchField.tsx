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
  /** The element that says what is wrong with the value, if something is. */
  errorId?: string | undefined;
}

export function SearchField(props: SearchFieldProps): ReactNode {
  const { label, value, onChange, onEnterList, errorId } = props;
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
      aria-invalid={errorId !== undefined}
      aria-describedby={errorId}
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
