import { expect, test } from "./explorer.ts";

test("another target can be picked during a load, and nothing is fetched twice", async ({
  explorer,
  page,
  context,
}) => {
  const fetched: string[] = [];
  context.on("request", (request) => fetched.push(new URL(request.url()).pathname));
  await explorer.open();
  // Looks at every frame: a retried assertion could miss the whole of a quick load.
  const progressShown = page.waitForFunction(() =>
    /\d/.test(document.querySelector("[aria-current=step]")?.textContent ?? ""),
  );
  await explorer.target.selectOption("AMDGPU");
  await progressShown;
  await explorer.pickTarget("BPF");
  await expect(explorer.sourceNodes.first()).toBeVisible();
  await explorer.pickTarget("Toy");

  expect(fetched.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
  const packs = fetched.flatMap((path) => /(\w+)\.pack$/.exec(path)?.[1] ?? []);
  expect(packs.sort()).toEqual(["AMDGPU", "BPF", "include", "toy"]);
  await expect.poll(() => page.workers().length).toBe(1);
});

for (const file of ["index.json", "toy.pack", "*.wasm", "worker-*.js"]) {
  test(`a failed fetch of ${file} can be retried`, async ({ explorer, page, context }) => {
    await context.route(`**/${file}`, (route) => route.fulfill({ status: 503 }), { times: 1 });
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText("Could not load Toy");
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(explorer.patternName).toHaveText("ScaledAdd");
  });
}

test("a crashed worker is reported, and a retry brings the work back", async ({
  explorer,
  page,
}) => {
  await explorer.open();
  await explorer.writeScratch("def Twice : Pat<(mul GPR:$x, 2), (ADDrr GPR:$x, GPR:$x)>;");
  await expect(explorer.patternName).toHaveText("Twice");

  await explorer.crashWorker();
  await expect(explorer.scratch).toContainText("def Twice");
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(explorer.patternName).toHaveText("Twice");
});

test("LLVM's licence is a link away", async ({ explorer, page }) => {
  await explorer.open();
  const opened = page.waitForEvent("popup");
  await page.getByRole("link", { name: "licence" }).click();
  await expect((await opened).locator("body")).toContainText(
    "Apache License v2.0 with LLVM Exceptions",
  );
});

test("the editor follows each view, and comes back with the patterns", async ({
  explorer,
  page,
}) => {
  const views = page.getByRole("navigation", { name: "Views" });
  await explorer.open();
  await views.getByRole("link", { name: "Instructions" }).click();
  await expect(explorer.sourceFile.getByText("multiclass Binary")).toBeInViewport();
  await views.getByRole("link", { name: "Patterns" }).click();
  await expect(explorer.sourceFile.getByText("def ScaledAdd")).toBeInViewport();
});

test("a description with no target opens at a view that has something to show", async ({
  explorer,
  page,
}) => {
  const view = page.getByRole("navigation", { name: "Views" }).locator("[aria-current]");
  await explorer.open();
  await explorer.pickTarget("arm_fp16");
  await expect(view).toHaveText("NEON");
  await expect(page.getByRole("contentinfo")).toContainText("no target");
  await expect(explorer.problems).toHaveCount(0);
  await explorer.pickTarget("Toy");
  await expect(view).toHaveText("Patterns");
});
