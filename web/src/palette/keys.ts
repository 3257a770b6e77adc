export const paletteKeys = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘K" : "Ctrl+K";

/** On a Mac, the editor has a use of its own for Ctrl+K. */
export function isPaletteKey(event: KeyboardEvent): boolean {
  const { key, ctrlKey, metaKey, shiftKey, altKey, defaultPrevented } = event;
  return /^k$/i.test(key) && (ctrlKey || metaKey) && !shiftKey && !altKey && !defaultPrevented;
}
