const pageSize = 1000;

/** Gathers a list that crosses from the worker a page at a time. */
export async function allPages<Row>(
  askPage: (offset: number, limit: number) => Promise<{ total: number; rows: Row[] }>,
): Promise<Row[]> {
  const first = await askPage(0, pageSize);
  const rest = [];
  for (let offset = pageSize; offset < first.total; offset += pageSize) {
    rest.push(askPage(offset, pageSize));
  }
  return [first, ...(await Promise.all(rest))].flatMap(({ rows }) => rows);
}
