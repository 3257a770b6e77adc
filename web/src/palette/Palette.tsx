import { type KeyboardEvent, type ReactNode, useCallback, useEffect, useState } from "react";
import { Autocomplete, Input, ListBox, ListBoxItem, TextField } from "react-aria-components";
import { formatCount } from "../controls/format.ts";
import type { DestinationPage } from "../engine/replies.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { type Question, useAnswer } from "../state/use-answer.ts";
import { type Choice, choicesFor } from "./choices.ts";

const mostNames = 30;

type Found = DestinationPage & { query: string };

/** The views and targets are there at once, even while a target loads. */
function useFound(query: string): Found {
  const isLoaded = useExplorer((state) => state.snapshot !== null);
  const { reply } = useAnswer(
    useCallback<Question<Found>>(
      async (workspace) => ({ query, ...(await workspace.findDestinations(query, mostNames)) }),
      [query],
    ),
  );
  return (isLoaded && reply) || { query: isLoaded ? "" : query, rows: [], omitted: 0 };
}

export function Palette({ onClose }: { onClose: () => void }): ReactNode {
  const store = useExplorerStore();
  const targets = useExplorer((state) => state.targets);
  const [query, setQuery] = useState("");
  const [isEntered, setEntered] = useState(false);
  const found = useFound(query);
  const choices = choicesFor(found.query, found.rows, targets);
  const isStale = found.query !== query;

  function open(choice: Choice | undefined): void {
    if (!choice) return;
    onClose();
    choice.open(store);
  }
  // Enter can come before the answer to what was typed, and then means that answer's first line.
  function onKeyDownCapture(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.nativeEvent.isComposing) return;
    if (!isStale && event.currentTarget.querySelector("[role=option][data-focused]")) return;
    event.preventDefault();
    event.stopPropagation();
    setEntered(true);
  }
  useEffect(() => {
    if (!isEntered || isStale) return;
    setEntered(false);
    open(choices[0]);
  });

  return (
    <div className="palette-body" onKeyDownCapture={onKeyDownCapture}>
      <Autocomplete inputValue={query} onInputChange={setQuery}>
        <TextField aria-label="Name, view or target" autoFocus>
          <Input
            role="combobox"
            aria-expanded
            placeholder="Go to a name, a view or a target"
            autoCapitalize="off"
          />
        </TextField>
        <ListBox key={found.query} aria-label="Matches" autoFocus="first" shouldFocusWrap>
          {choices.map((choice, index) => (
            <ListBoxItem
              key={index}
              id={index}
              textValue={choice.name}
              onAction={() => open(choice)}
            >
              <code className="ellipsis">{choice.name}</code>
              <span className="muted ellipsis">{choice.note}</span>
              <span className="tag">{choice.kind}</span>
            </ListBoxItem>
          ))}
        </ListBox>
      </Autocomplete>
      <p className="muted" aria-live="polite">
        {choices.length === 0 && "Nothing has that in its name."}
        {found.omitted > 0 && `And ${formatCount(found.omitted)} more.`}
      </p>
    </div>
  );
}
