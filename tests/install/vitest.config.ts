import { defineConfig } from "vitest/config";

// Apart from `npm test`, because installing needs a package registry.
export default defineConfig({
  test: { include: ["tests/install/*.test.ts"], testTimeout: 1_200_000, hookTimeout: 600_000 },
});
