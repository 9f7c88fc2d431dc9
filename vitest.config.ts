import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    exclude: ["tests/real-models/**", "tests/install/**", "tests/other-browsers/**"],
    globalSetup: "tests/support/global-setup.ts",
    testTimeout: 120_000,
    hookTimeout: 600_000,
  },
});
