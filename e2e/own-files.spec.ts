import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expectNoViolationInEitherTheme } from "./axe.ts";
import { expect, test } from "./explorer.ts";
import { fooBackend, fooPatterns, writeFolder } from "./folders.ts";

test("a dropped backend shows its patterns, and nothing leaves the page", async ({
  explorer,
  page,
  context,
  baseURL,
}) => {
  const requests: string[] = [];
  context.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  const folder = writeFolder("Foo", {
    ...fooBackend,
    "tools/Options.td": 'include "Flags.td"',
    "tools/Flags.td": "def Verbose;",
  });
  await explorer.open();
  await explorer.drop(folder);
  await explorer.loaded("Foo");
  await explorer.search.fill("Twice");
  await explorer.search.press("Enter");
  await expect(explorer.sourceNodes.first()).toContainText("mul");
  await expect(explorer.problems).toHaveCount(0);

  await test.step("a macro is set", async () => {
    await (await explorer.openMenu("Open")).getByRole("button", { name: "Include paths" }).click();
    const dialog = page.getByRole("dialog");
    await expect(dialog.getByLabel("Include paths")).toHaveValue("Foo\nFoo/é parts");
    await expect(dialog).toContainText("The files test WIDE");
    await expectNoViolationInEitherTheme(page, "dialog");
    await dialog.getByLabel("Macros").fill("WIDE");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("contentinfo")).toContainText("24 patterns");
  });

  await test.step("an edit outlasts a reload, and git applies its patch", async () => {
    await explorer.replaceText("(mul GPR:$x, 2)", "(shl GPR:$x, (WordVT 1))");
    await page.reload();
    await expect(explorer.sourceNodes.first()).toContainText("shl");
    await expect(page.getByRole("contentinfo")).toContainText("24 patterns");
    const share = await explorer.openMenu("Share");
    const input = await explorer.download(share.getByRole("button", { name: "Download a patch" }));
    execFileSync("git", ["apply", "--whitespace=nowarn"], { cwd: folder, input });
    expect(readFileSync(join(folder, "é parts/FooPatterns.td"), "utf8")).toBe(
      fooPatterns.replace("(mul GPR:$x, 2)", "(shl GPR:$x, (WordVT 1))").replaceAll("\n", "\r\n"),
    );
    await page.keyboard.press("Escape");
  });

  await test.step("a file that is included by a path with dots is known by its plain one", async () => {
    await explorer.search.fill("ScaledAdd");
    await explorer.search.press("Enter");
    await expect(explorer.file).toHaveValue("Foo/base/Machine.td");
    await expect(explorer.sourceFile).toContainText("def ScaledAdd");
  });

  await test.step("a file of another description leads to that", async () => {
    const tree = page.getByRole("tree", { name: "Folders" });
    await expectNoViolationInEitherTheme(page, ".file-tree");
    await tree.getByRole("treeitem", { name: "tools" }).focus();
    for (const key of ["ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
    await expect(page.getByRole("contentinfo")).toContainText("Options: 1 record, no target");
    await expect(page.getByRole("link", { name: "Records", exact: true })).toHaveAttribute(
      "aria-current",
    );
    await expect(explorer.sourceFile).toHaveText("def Verbose;");
    await expect(explorer.problems).toHaveCount(0);
  });

  const ownPage = /^(assets\/(packs-\w+\/)?[\w.-]+|(\?workspace=\w+)?)$/;
  expect(requests.filter((line) => !ownPage.test(line.replace(`GET ${baseURL}`, "")))).toEqual([]);
});

test("a zip with its own library is read with that alone", async ({ explorer, page }) => {
  await explorer.open();
  const files = {
    "tree/include/llvm/Target/Target.td": "class OnlyInMine;",
    "tree/lib/Old/Old.td":
      'include "llvm/Target/Target.td"\ndef A : OnlyInMine;\ninclude "llvm/IR/Intrinsics.td"',
  };
  const zip = zipSync(
    Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])),
  );
  const chooser = page.waitForEvent("filechooser");
  await (await explorer.openMenu("Open")).getByRole("button", { name: "Open files" }).click();
  await (await chooser).setFiles({ name: "old.zip", mimeType: "", buffer: Buffer.from(zip) });
  await expect(page.getByRole("contentinfo")).toContainText("Old: 1 record");
  await expect(explorer.problems).toContainText(["cannot find llvm/IR/Intrinsics.td"]);
});

test("a backend that does not fit the bundled library is told why, but a slip is not", async ({
  explorer,
  page,
}) => {
  const mode = 'def Wide : HwMode<"+wide", []>;';
  await explorer.open();
  await explorer.drop(
    writeFolder("Foo", { ...fooBackend, "Foo.td": `${fooBackend["Foo.td"]}${mode}` }),
  );
  await expect(page.getByRole("alert")).toContainText("add that release's llvm/include");

  await explorer.file.selectOption({ label: "Foo.td" });
  await explorer.replaceText('"+wide", ', "/**/");
  await explorer.settled();
  await expect(explorer.problems).toHaveCount(0);
  await explorer.replaceText("HwMode<", "HwMood<");
  await explorer.settled();
  await expect(explorer.problems).toContainText(["HwMood"]);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a dialect opens once its library is added, and odd files are explained", async ({
  explorer,
  page,
}) => {
  const dialect = writeFolder("Tiny", {
    "Ops.td":
      '\uFEFFinclude "mlir/IR/Base.td"\ninclude "Wide.td"\n\t/* é */ def Fold : Pattern<Absent>;',
    "Wide.td": Buffer.from("def A;", "utf16le"),
  });
  const library = writeFolder("include", {
    "mlir/IR/Base.td": "class Pattern<int n> { int x = n; }\ndef P : Pattern<1>;",
  });
  await explorer.open();
  async function pick(button: string, folder: string): Promise<void> {
    const chooser = page.waitForEvent("filechooser");
    await page.getByRole("button", { name: button }).click();
    await (await chooser).setFiles(folder);
  }
  await explorer.openMenu("Open");
  await pick("Open a folder", dialect);
  await page.getByRole("alert").getByRole("button", { name: "Include paths" }).click();
  await pick("Add a folder", library);
  await expect(page.getByRole("contentinfo")).toContainText("Ops: 1 record, no target");
  await expect(explorer.problems).toContainText(["UTF-16", "Absent", "byte-order mark"]);
  await expect(explorer.problems).toHaveCount(3);
  // The first record opens, and shows its text.
  await expect(explorer.sourceFile).toContainText("class Pattern");
  await explorer.file.selectOption({ label: "Ops.td" });
  await expect(explorer.sourceFile.locator(".cm-lintRange-error")).toHaveText(["Absent"]);

  await explorer.drop(writeFolder("Empty", { "notes.txt": "" }));
  await expect(page.getByRole("alert")).toContainText("there is no .td file");
  await explorer.drop(join(writeFolder("Blank", { "Blank.td": "" }), "Blank.td"));
  await expect(page.getByRole("alert")).toContainText("Blank.td is empty");
});
