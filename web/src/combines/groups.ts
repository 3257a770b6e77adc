// The list is narrowed to a combiner or a group by a word `in:NAME` of its search.

const groupWord = /(?:^|\s)in:(\S+)/g;

export function groupIn(filter: string): string {
  return [...filter.matchAll(groupWord)].at(-1)?.[1] ?? "";
}

export function withGroup(filter: string, group: string): string {
  const rest = filter.replace(groupWord, "").trim();
  return group ? `in:${group} ${rest}` : rest;
}
