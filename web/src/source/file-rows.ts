export interface Folder {
  folders: Map<string, Folder>;
  /** Each file's whole path, by its name. */
  files: Map<string, string>;
}

export interface FileRow {
  path: string;
  name: string;
  level: number;
  /** Undefined for a file. */
  isOpen?: boolean;
}

export function folderTree(paths: Iterable<string>): Folder {
  const empty = (): Folder => ({ folders: new Map(), files: new Map() });
  const top = empty();
  for (const path of paths) {
    const names = path.split("/");
    let folder = top;
    for (const name of names.slice(0, -1)) {
      const inner = folder.folders.get(name) ?? empty();
      folder.folders.set(name, inner);
      folder = inner;
    }
    folder.files.set(names.at(-1) ?? "", path);
  }
  return top;
}

function byName<T>(entries: Map<string, T>): [string, T][] {
  return [...entries].sort(([a], [b]) => a.localeCompare(b));
}

/** A folder that holds only another shares its row. */
function joined([name, folder]: [string, Folder]): [string, Folder] {
  const [only, ...others] = folder.folders;
  if (!only || others.length > 0 || folder.files.size > 0) return [name, folder];
  return joined([`${name}/${only[0]}`, only[1]]);
}

/** The rows in sight, from the top down. */
export function fileRows(top: Folder, isOpen: (path: string) => boolean): FileRow[] {
  function rowsIn({ folders, files }: Folder, prefix: string, level: number): FileRow[] {
    const inner = byName(folders)
      .map(joined)
      .flatMap(([name, folder]) => {
        const row = { path: prefix + name, name, level, isOpen: isOpen(prefix + name) };
        return [row, ...(row.isOpen ? rowsIn(folder, `${row.path}/`, level + 1) : [])];
      });
    return [...inner, ...byName(files).map(([name, path]) => ({ path, name, level }))];
  }
  return rowsIn(top, "", 1);
}
