import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{apps,packages}/*/test/**/*.test.ts", "testing/**/*.test.ts"],
    maxWorkers: Math.max(2, availableParallelism() - 1),
    // Generous, because many tests run OpenTofu. Speed is judged in bench/, never here.
    testTimeout: 300_000,
    hookTimeout: 600_000,
  },
});
