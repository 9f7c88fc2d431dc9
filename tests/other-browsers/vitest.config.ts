import { defineConfig } from "vitest/config";

// Apart from `npm test`, because these need Firefox, WebKit and a virtual screen.
export default defineConfig({
  test: { include: ["tests/other-browsers/*.test.ts"], testTimeout: 240_000, hookTimeout: 600_000 },
});
