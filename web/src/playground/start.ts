import { Text } from "@codemirror/state";
import { navigate, reload } from "../state/actions.ts";
import { startExplorer } from "../state/start.ts";
import { createExplorerStore, type ExplorerStore, unloaded } from "../state/store.ts";
import { scratchFile } from "../text/places.ts";
import { docOf, firstRevision } from "../text/revision.ts";
import type { Example } from "./example.ts";
import { ExampleDescriptions } from "./example-descriptions.ts";
import { selectFirstDefined } from "./first-defined.ts";

/** Long enough that scrolling past and back costs no load. */
const restAfterMs = 1500;

/** The small core fails at what it lacks, and the small packs have nothing more to include. */
function takeWholeWhenNeeded(store: ExplorerStore, descriptions: ExampleDescriptions): void {
  store.subscribe(
    ({ failure, texts }) =>
      failure?.stage === "core" || /\binclude\b/.test(String(texts.get(scratchFile)?.doc)),
    (isNeeded) => {
      if (!isNeeded || !descriptions.takeWhole()) return;
      store.setState({ ...unloaded, bundledFiles: null });
      reload(store);
    },
    { fireImmediately: true },
  );
}

/** The explorer turns to other files and views as it sees fit. A playground has one of each. */
function stayWith(store: ExplorerStore, { file, view }: Example): void {
  const editorTab = file === scratchFile ? "scratch" : "source";
  store.setState({ editorTab });
  store.subscribe((state) => {
    const hasStrayed = editorTab === "source" && (state.sourceFile ?? file) !== file;
    if (hasStrayed || state.editorTab !== editorTab)
      store.setState({ editorTab, sourceFile: file });
    else if (view && state.route.view !== view) navigate(store, { view });
  });
}

/** However many playgrounds a page has, only those in sight hold a worker. */
function restOutOfSight(store: ExplorerStore): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  new IntersectionObserver((entries) => {
    clearTimeout(timer);
    if (entries.at(-1)?.isIntersecting) store.setState({ isResting: false });
    else timer = setTimeout(() => store.setState({ isResting: true }), restAfterMs);
  }).observe(document.documentElement);
}

/** An explorer with no workspace, address or storage. */
export function startPlayground(example: Example): ExplorerStore {
  const { file, text, route } = example;
  const doc = docOf(text);
  const revision = firstRevision(doc, file === scratchFile ? Text.empty : doc);
  const store = createExplorerStore(route, new Map([[file, revision]]));
  const descriptions = new ExampleDescriptions(example);
  // These come first, so that they have their say before the explorer's own effects.
  takeWholeWhenNeeded(store, descriptions);
  stayWith(store, example);
  store.subscribe(
    ({ snapshot }) => snapshot,
    () => selectFirstDefined(store, example),
  );
  startExplorer(store, descriptions);
  restOutOfSight(store);
  return store;
}
