import { expect, test } from "vitest";
import { dedent } from "./dedent.ts";

test.each([
  ["", ""],
  [" \n \n", ""],
  ["def A;", "def A;"],
  ["\n    def A {\n      int x;\n\n    }\n  ", "def A {\n  int x;\n\n}"],
  ["\r\n\t\tdef A;\r\n\tdef B;\r\n", "\tdef A;\ndef B;"],
])("%j becomes %j", (text, expected) => {
  expect(dedent(text)).toBe(expected);
});
