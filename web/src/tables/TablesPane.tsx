import "./tables.css";
import { Fragment, type ReactNode } from "react";
import { CopyButton } from "../controls/CopyButton.tsx";
import { download } from "../controls/download.ts";
import { useExplorer } from "../state/context.ts";
import { formatRoute, viewStart } from "../state/route.ts";
import type { ExplorerState, Snapshot } from "../state/store.ts";
import { Changes } from "./Changes.tsx";
import { ClassFacts } from "./ClassFacts.tsx";
import { RegisterTables } from "./RegisterTables.tsx";
import { TableErrors } from "./TableErrors.tsx";
import { useGenerated } from "./use-generated.ts";
import { ValueTypeRanges, ValueTypeRows } from "./ValueTypeRows.tsx";

const registersPage = {
  item: "",
  title: "Register classes",
  query: "vtLists",
  file: "VTLists.inc",
  Content: RegisterTables,
  Details: ClassFacts,
} as const;

/** The route's item picks one. */
const pages = [
  registersPage,
  {
    item: "value-types",
    title: "Value types",
    query: "valueTypeTable",
    file: "GenVT.inc",
    Content: ValueTypeRows,
    Details: ValueTypeRanges,
  },
] as const;

type Page = (typeof pages)[number];

function openPage({ route }: ExplorerState): Page {
  return pages.find(({ item }) => item === route.item) ?? registersPage;
}

export function TablesPane({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const page = useExplorer(openPage);
  const { table, unedited } = useGenerated(snapshot, page.query);
  return (
    <>
      <div className="toolbar tab-bar tables-bar">
        <PageLinks open={page} />
        {table?.text && (
          <Fragment key={page.item}>
            <CopyButton text={table.text} />
            <button
              type="button"
              className="button"
              title={page.file}
              onClick={() => download(page.file, new Blob([table.text]))}
            >
              Download
            </button>
          </Fragment>
        )}
      </div>
      {table && !table.text && <TableErrors errors={table.errors} />}
      <page.Content />
      {table?.text && unedited && <Changes unedited={unedited} text={table.text} />}
    </>
  );
}

function PageLinks({ open }: { open: Page }): ReactNode {
  const route = useExplorer((state) => state.route);
  return (
    <nav className="tab-list" aria-label="Generated tables">
      {pages.map(({ item, title }) => (
        <a
          key={item}
          className="tab"
          href={formatRoute(item === open.item ? route : { ...route, ...viewStart, item })}
          aria-current={item === open.item ? "page" : undefined}
        >
          {title}
        </a>
      ))}
    </nav>
  );
}

export function TableDetails(): ReactNode {
  const { Details } = useExplorer(openPage);
  const isLoaded = useExplorer((state) => state.snapshot !== null);
  return isLoaded && <Details />;
}
