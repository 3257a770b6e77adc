import {
  type KeyboardEvent,
  memo,
  type ReactNode,
  useEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { useShallow } from "zustand/shallow";
import { Icon } from "../controls/Icon.tsx";
import { clamp, rowSteps } from "../controls/list-keys.ts";
import { openSourceFile } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { editedFiles } from "../state/files.ts";
import { type FileRow, fileRows, folderTree } from "./file-rows.ts";

const indent = 10;

/** Every file that comes with the target. Those that it does not read are grey. */
export const FileTree = memo(function FileTree({ current }: { current: string }): ReactNode {
  const store = useExplorerStore();
  const files = useExplorer((state) => state.bundledFiles);
  const read = useExplorer(useShallow((state) => state.snapshot?.summary.files));
  const edited = useExplorer(useShallow(editedFiles));
  const [toggled, setToggled] = useState<ReadonlyMap<string, boolean>>(new Map());
  const top = useMemo(() => folderTree(files?.keys() ?? []), [files]);
  const rows = useMemo(
    () => fileRows(top, (path) => toggled.get(path) ?? current.startsWith(`${path}/`)),
    [top, toggled, current],
  );

  const tree = useRef<HTMLDivElement>(null);
  const position = rows.findIndex(({ path }) => path === current);
  useEffect(() => {
    const [list, row] = [tree.current, tree.current?.children[position]];
    if (!list || !row || list.contains(document.activeElement)) return;
    list.scrollBy(
      0,
      row.getBoundingClientRect().top - list.getBoundingClientRect().top - list.clientHeight / 2,
    );
  }, [position]);

  function activate({ path, isOpen }: FileRow): void {
    if (isOpen === undefined) openSourceFile(store, path);
    else setToggled(new Map(toggled).set(path, !isOpen));
  }

  function onKeyDown(event: KeyboardEvent, row: FileRow, index: number): void {
    const { key } = event;
    const moveTo = (goal: number): void => {
      const element = tree.current?.children[clamp(goal, rows.length)];
      if (element instanceof HTMLElement) element.focus();
    };
    const step = rowSteps[key];
    const turns = row.isOpen !== undefined && key === (row.isOpen ? "ArrowLeft" : "ArrowRight");
    if (step) moveTo(index + step);
    else if (turns || key === "Enter" || key === " ") activate(row);
    else if (key === "ArrowRight") moveTo(row.isOpen ? index + 1 : index);
    else if (key !== "ArrowLeft") return;
    else moveTo(rows.findLastIndex(({ level }, at) => at < index && level < row.level));
    event.preventDefault();
  }

  if (rows.length === 0) return <div className="file-tree" />;
  return (
    <div ref={tree} className="file-tree" role="tree" aria-label="Folders">
      {rows.map((row, index) => {
        const isUnread = row.isOpen === undefined && read && !read.includes(row.path);
        return (
          <div
            key={row.path}
            role="treeitem"
            className={isUnread ? "muted" : undefined}
            style={{ paddingLeft: row.level * indent - (row.isOpen === undefined ? 0 : 8) }}
            title={isUnread ? `${row.path}\nThis description does not read it` : row.path}
            tabIndex={index === Math.max(position, 0) ? 0 : -1}
            aria-level={row.level}
            aria-expanded={row.isOpen}
            aria-selected={index === position}
            onClick={() => activate(row)}
            onKeyDown={(event) => onKeyDown(event, row, index)}
          >
            {row.isOpen !== undefined && <Icon name={row.isOpen ? "down" : "next"} />}
            <span className="ellipsis">
              {edited.includes(row.path) ? `● ${row.name}` : row.name}
            </span>
          </div>
        );
      })}
    </div>
  );
});
