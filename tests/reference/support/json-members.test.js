import { expect, test } from "vitest";
import { differingMembers } from "./json-members.js";

const byteByByte = (text) => [...Buffer.from(text)].map((byte) => Buffer.of(byte));
const compare = (left, right) => differingMembers(byteByByte(left), [Buffer.from(right)], 10);

test("order, spacing and escapes make no difference", async () => {
  const left = '{"a":{"x":[1,2],"y":"}\\",\\\\"},"b":"é"}\n';
  const right = '{ "b": "\\u00e9", "a": { "y": "}\\",\\\\", "x": [1, 2] } }';
  expect(await compare(left, right)).toEqual({ actual: {}, expected: {} });
});

test("a changed, an extra and a missing member are all found", async () => {
  expect(await compare('{"a":[1,2],"b":1,"same":0}', '{"a":[2,1],"c":1,"same":0}')).toEqual({
    actual: { a: [1, 2], b: 1 },
    expected: { a: [2, 1], c: 1 },
  });
});

test("integers that round to the same double differ", async () => {
  const { actual } = await compare('{"a":9223372036854775807}', '{"a":9223372036854775806}');
  expect(Object.keys(actual)).toEqual(["a"]);
});

test.each(['{"a":1', '{"a":1}x', '["a":1]', ""])("`%s` is not one object", async (text) => {
  await expect(compare(text, '{"a":1}')).rejects.toThrow("expected one JSON object");
});
