import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "./explorer.ts";
import { fooBackend, fooPatterns, writeFolder } from "./folders.ts";

const commandLine = fileURLToPath(new URL("../dist/cli/tdlens.js", import.meta.url));

test("a served folder follows saves, which never overwrite an edit", async ({ explorer, page }) => {
  const file = join(
    writeFolder("Foo", {
      ...fooBackend,
      "Mine.td": fooPatterns,
      "Foo.td": 'include "base/Machine.td"\ninclude "Mine.td"',
    }),
    "Mine.td",
  );
  const save = (before: string, after: string): void =>
    writeFileSync(file, readFileSync(file, "utf8").replace(before, after));
  const server = spawn(process.execPath, [commandLine, "serve", file, "-DWIDE", "--port", "0"]);
  try {
    const [greeting] = await once(server.stdout, "data");
    await page.goto(/http:\S+/.exec(String(greeting))?.[0] ?? "");
    await expect(page.getByRole("contentinfo")).toContainText("Foo: 24 patterns");
    await expect(explorer.sourceNodes.first()).toBeVisible();
    await expect(explorer.file).toHaveValue("Foo/Mine.td");
    await explorer.clickText(explorer.sourceFile, "def Twice", "Twice");
    await expect(explorer.patternName).toHaveText("Twice");

    save("(mul GPR:$x, 2)", "(udiv GPR:$x, 2)");
    await expect(explorer.sourceNodes.first()).toContainText("udiv");
    await expect(page.getByText("1 edited")).toBeHidden();

    await test.step("a save of other lines joins the edit", async () => {
      await explorer.replaceText("udiv", "sdiv");
      save("def Zero", "def Nought");
      await expect(explorer.sourceFile).toContainText("Nought");
      await expect(explorer.sourceFile).toContainText("sdiv");
      await expect(page.getByRole("alert")).toBeHidden();
    });

    await test.step("a save of the same line is a clash, even after a reload", async () => {
      save("udiv", "urem");
      await expect(page.getByRole("alert")).toContainText("Mine.td has changed on disk");
      await page.reload();
      await expect(explorer.sourceNodes.first()).toContainText("sdiv");
      await page.getByRole("button", { name: "Compare" }).click();
      await expect(page.locator(".cm-deletedChunk")).toContainText("urem");
      await page.getByRole("button", { name: "Keep mine" }).click();
      await expect(page.getByRole("alert")).toBeHidden();
      await expect(page.getByText("1 edited")).toBeVisible();

      save("urem", "srem");
      await page.getByRole("button", { name: "Take the new file" }).click();
      await expect(explorer.sourceNodes.first()).toContainText("srem");
      await expect(page.getByText("1 edited")).toBeHidden();
    });
  } finally {
    server.kill();
  }
  await expect(page.getByRole("alert")).toContainText("tdlens serve is not running");
});
