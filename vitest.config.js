import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.js", "web/**/*.test.ts"],
    // Each test waits on one process of its own, so a worker for each core keeps all busy.
    maxWorkers: Math.min(availableParallelism(), 8),
    // Only there to end a hang: the reference alone takes minutes on the largest descriptions.
    testTimeout: 20 * 60_000,
    slowTestThreshold: 10_000,
  },
});
