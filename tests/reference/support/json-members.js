import { isDeepStrictEqual } from "node:util";

const [quote, backslash, comma, openBrace, closeBrace, openBracket, closeBracket] =
  Buffer.from('"\\,{}[]');

/** The bytes of each `"key": value` of a JSON object that is too large to parse at once. */
async function* members(stream) {
  let depth = 0;
  let inString = false;
  let escaped = false;
  let parts = [];
  let outline = "";
  for await (const chunk of stream) {
    let start = 0;
    for (let index = 0; index < chunk.length; index++) {
      const byte = chunk[index];
      if (inString) {
        inString = escaped || byte !== quote;
        escaped = !escaped && byte === backslash;
        continue;
      }
      const wasOutside = depth === 0;
      if (byte === quote) inString = true;
      else if (byte === openBrace || byte === openBracket) depth++;
      else if (byte === closeBrace || byte === closeBracket) depth--;

      if (wasOutside || depth === 0) outline += String.fromCharCode(byte).trim();
      if (wasOutside) start = index + 1;
      else if (depth === 0 || (depth === 1 && byte === comma)) {
        yield Buffer.concat([...parts, chunk.subarray(start, index)]);
        parts = [];
        start = index + 1;
      }
    }
    parts.push(chunk.subarray(start));
  }
  if (outline !== "{}") throw new Error(`expected one JSON object, found ${outline.slice(0, 40)}`);
}

/** A double cannot hold every 64-bit integer, so long ones are compared by their digits. */
function parseMember(bytes) {
  const exact = bytes
    .toString()
    .replace(/"(?:[^"\\]|\\.)*"|(-?\d{16,})/g, (token, digits) =>
      digits ? `{"digits":"${digits}"}` : token,
    );
  return Object.entries(JSON.parse(`{${exact}}`))[0];
}

/**
 * The first members in which two JSON objects differ as data, by key. Members are dropped as they
 * are matched, so objects in the same order take little memory.
 */
export async function differingMembers(actualStream, expectedStream, limit) {
  const sides = [members(actualStream), members(expectedStream)];
  const unmatched = [new Map(), new Map()];
  const [actual, expected] = [{}, {}];
  let count = 0;
  const report = (key, values) => {
    if (count++ < limit) [actual[key], expected[key]] = values;
  };

  for (;;) {
    const pair = (await Promise.all(sides.map((side) => side.next()))).map(({ value }) => value);
    if (!pair[0] && !pair[1]) break;
    if (pair[0] && pair[1] && pair[0].equals(pair[1])) continue;
    for (const [side, bytes] of pair.entries()) {
      if (!bytes) continue;
      const [key, value] = parseMember(bytes);
      if (unmatched[side].has(key)) throw new Error(`the key ${key} appears twice`);
      unmatched[side].set(key, value);
      if (!unmatched[1 - side].has(key)) continue;
      const values = unmatched.map((pending) => pending.get(key));
      if (!isDeepStrictEqual(...values)) report(key, values);
      for (const pending of unmatched) pending.delete(key);
    }
  }
  for (const key of unmatched.flatMap((pending) => [...pending.keys()])) {
    report(
      key,
      unmatched.map((pending) => pending.get(key)),
    );
  }
  return { actual, expected };
}
