import { deflateRawSync } from "node:zlib";
import { expect, test } from "vitest";
import { decodeLink, encodeLink, linkLimits } from "../../web/src/sharing/link-format.ts";

const content = {
  llvm: "22.1.8",
  route: "#target=Toy",
  edits: [{ file: "Scratch.td", base: "x", changes: [[0, 0, "// é 😀\n"]] }],
  own: null,
};

const linkOf = (json) => `1.${deflateRawSync(json).toString("base64url")}`;

test("a link holds its content, even before a full stop", async () => {
  const link = await encodeLink(content);
  expect(link).toMatch(/^1\.[\w-]+$/);
  expect(await decodeLink(`${link}).`)).toEqual(content);
});

test("a link that is cut anywhere says so", async () => {
  const link = await encodeLink(content);
  for (let length = 0; length < link.length; length++) {
    await expect(decodeLink(link.slice(0, length))).rejects.toThrow("cut short");
  }
});

test.each([
  null,
  [],
  { ...content, route: 1 },
  { ...content, own: {} },
  { ...content, edits: [{ file: "A.td", base: "x", changes: [[-1, 0, ""]] }] },
  { ...content, edits: [{ file: "A.td", base: "x", changes: [{ 0: 0, 1: 0, 2: "" }] }] },
])("%j is no link", async (value) => {
  await expect(decodeLink(linkOf(JSON.stringify(value)))).rejects.toThrow("damaged");
});

test("a later format is told apart", async () => {
  await expect(decodeLink("2.anything")).rejects.toThrow("newer tdlens");
});

test("the decoded size is capped both ways", async () => {
  const huge = { ...content, llvm: " ".repeat(linkLimits.decodedBytes) };
  await expect(decodeLink(linkOf(JSON.stringify(huge)))).rejects.toThrow("more than 16 MiB");
  await expect(encodeLink(huge)).rejects.toThrow("more than 16 MiB");
});
