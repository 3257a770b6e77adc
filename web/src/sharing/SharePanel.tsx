import "./sharing.css";
import { type ReactNode, useCallback, useState } from "react";
import { shallow } from "zustand/shallow";
import { download } from "../controls/download.ts";
import { formatCount, messageOf, plural } from "../controls/format.ts";
import { MenuItem } from "../controls/MenuItem.tsx";
import { useExplorer } from "../state/context.ts";
import { isProvisional } from "../state/files.ts";
import { useReply } from "../state/use-reply.ts";
import { scratchFile } from "../text/places.ts";
import { useDesk } from "../workspaces/context.ts";
import { downloadEdits } from "../workspaces/download-edits.ts";
import { drawingOnShow, pngOf, svgOf } from "./drawing.ts";
import { planPatch } from "./edited-files.ts";
import type { LinkContent } from "./link-format.ts";
import { addressOf, linkContent } from "./make-link.ts";
import { markdownOf } from "./markdown.ts";
import { patchOf } from "./patch.ts";

/** Chat programs and bug trackers start to cut or refuse links at about this length. */
const longLink = 8000;

function holdings({ edits, own }: LinkContent): string {
  if (typeof own === "string") {
    return "Holds the names in your selection, and none of your files or edits. It opens for anyone who has opened the same folder.";
  }
  const fileCount = edits.filter(({ file }) => file !== scratchFile).length;
  const parts = [
    "this view",
    own && `the whole text of ${plural(own.texts.length, "file")} of yours`,
    fileCount > 0 && `your edits to ${plural(fileCount, "file")}`,
    fileCount < edits.length && "the scratch text",
  ];
  const warning = own ? " Anyone who has the link can read them." : "";
  return `Holds ${new Intl.ListFormat("en").format(parts.filter((part) => typeof part === "string"))}.${warning}`;
}

export function SharePanel(): ReactNode {
  const { session } = useDesk();
  const route = useExplorer((state) => state.route);
  const texts = useExplorer((state) => state.texts);
  // Only a load says which files an edited description reads, and which of them are edited.
  const isReady = useExplorer((state) => state.bundledFiles !== null);
  const isSettled = useExplorer((state) => state.snapshot !== null && !isProvisional(state));
  const [wantsFiles, setWantsFiles] = useState(false);
  const [outcome, setOutcome] = useState("");
  const isOwn = session.descriptions?.mainFileOf(route.target) !== undefined;
  const canLink = wantsFiles ? isSettled : isReady;

  const answer = useReply(
    useCallback(async () => {
      const content = linkContent(session, wantsFiles);
      const made = await addressOf(content).then(
        (address) => ({ address, note: holdings(content) }),
        (cause) => ({ address: "", note: `No link can be made: ${messageOf(cause)}.` }),
      );
      return { ...made, about: [route, texts, wantsFiles, canLink] };
    }, [session, route, texts, wantsFiles, canLink]),
  );
  // A link that still holds files must not be on offer once the box is cleared.
  const link =
    canLink && shallow(answer?.about, [route, texts, wantsFiles, canLink]) ? answer : null;
  const address = link?.address ?? "";

  const plan = planPatch(session);
  const scene = drawingOnShow();
  const name = [route.target, route.view === "patterns" ? route.pattern : route.item]
    .filter(Boolean)
    .join("-");
  async function attempt(success: string, work: () => Promise<void> | void): Promise<void> {
    try {
      await work();
      setOutcome(success);
    } catch (cause) {
      setOutcome(`That failed: ${messageOf(cause)}`);
    }
  }
  async function copyMarkdown(): Promise<void> {
    const patch = isOwn && !wantsFiles ? null : await patchOf(plan.changes).text();
    await navigator.clipboard.writeText(
      markdownOf(session.store.getState(), address || null, patch),
    );
  }

  return (
    <>
      <div className="share-link">
        <input
          readOnly
          aria-label="Link"
          value={address}
          onFocus={({ target }) => target.select()}
        />
        <button
          type="button"
          className="button primary"
          disabled={!address}
          onClick={() => attempt("Copied the link", () => navigator.clipboard.writeText(address))}
        >
          Copy link
        </button>
      </div>
      <p className="menu-note">
        {link?.note ?? "Making the link…"}
        {address.length > longLink &&
          ` It has ${formatCount(address.length)} characters, and some programs cut long links.`}
      </p>
      {isOwn && (
        <label className="menu-item share-choice">
          <input
            type="checkbox"
            checked={wantsFiles}
            onChange={({ target }) => setWantsFiles(target.checked)}
          />
          Put my files and edits in the link
        </label>
      )}
      <h2 className="menu-heading">For a bug report</h2>
      <MenuItem
        title="Copy as Markdown"
        note="The link, the pattern with its types, and the errors"
        disabled={!link}
        onClick={() => attempt("Copied the Markdown", copyMarkdown)}
      />
      {Object.entries({ svg: svgOf, png: pngOf }).map(([kind, render]) => (
        <MenuItem
          key={kind}
          title={`Save the drawing as ${kind.toUpperCase()}`}
          note={scene ? "" : "This view has no drawing"}
          disabled={!scene}
          onClick={() =>
            attempt("", async () => {
              const shown = drawingOnShow();
              if (shown) download(`${name}.${kind}`, await render(shown));
            })
          }
        />
      ))}
      <h2 className="menu-heading">Your edits</h2>
      <MenuItem
        title="Download a patch"
        note={
          (plan.changes.length > 0
            ? `${plural(plan.changes.length, "file")}, for git apply in ${plan.folder}`
            : `No file of ${plan.folder} is edited`) +
          (plan.leftOut.length > 0
            ? `. Leaves out ${plural(plan.leftOut.length, "file")} outside it`
            : "")
        }
        disabled={plan.changes.length === 0}
        onClick={() => download(`${route.target}.patch`, patchOf(plan.changes))}
      />
      <MenuItem
        title="Download a zip"
        note="Every edited file of this workspace, and the scratch text"
        disabled={![...texts.values()].some(({ doc, base }) => !doc.eq(base))}
        onClick={() => attempt("", () => downloadEdits(session))}
      />
      <p className="menu-note" aria-live="polite">
        {outcome}
      </p>
    </>
  );
}
