// What an explorer does about a user's own files.
import { moveCaret, openSourceFile, reload, selectTarget } from "../state/actions.ts";
import { adoptOriginals } from "../state/originals.ts";
import type { ExplorerStore } from "../state/store.ts";
import type { OwnDescriptions } from "./own-descriptions.ts";
import type { OwnFiles } from "./own-files.ts";

/** Shows a file of the target that is loading. The caret keeps the editor there afterwards. */
export function stayInFile(store: ExplorerStore, file: string): void {
  openSourceFile(store, file);
  moveCaret(store, { line: 1, column: 1 }, false);
}

/** Opening a file that the description on show does not read leads to one that does. */
export function leadToIncluder(store: ExplorerStore, descriptions: OwnDescriptions): void {
  store.subscribe(
    ({ sourceFile }) => sourceFile,
    (file) => {
      const { snapshot, route } = store.getState();
      if (!file || !snapshot || snapshot.summary.files.includes(file)) return;
      const found = descriptions.foundWith(file);
      if (!found || found.mainFile === descriptions.mainFileOf(route.target)) return;
      selectTarget(store, descriptions.nameOf(found.mainFile));
      stayInFile(store, file);
    },
  );
}

/** Takes in files that were saved, added or removed. */
export async function changeFiles(
  store: ExplorerStore,
  descriptions: OwnDescriptions,
  own: OwnFiles,
): Promise<void> {
  const mainFile = (): string | undefined => descriptions.mainFileOf(store.getState().route.target);
  const setup = (): string => JSON.stringify([mainFile(), descriptions.setupOf(mainFile() ?? "")]);
  descriptions.own = own;
  const { target } = store.getState().route;
  if (mainFile()) {
    const { files } = await descriptions.sources(target);
    if (store.getState().route.target === target) adoptOriginals(store, files);
    reload(store);
  }
  // The trees do not wait for this, which takes a while in a whole checkout.
  const before = setup();
  await descriptions.rediscover();
  store.setState({ targets: await descriptions.targets() });
  if (setup() !== before) reload(store);
}
