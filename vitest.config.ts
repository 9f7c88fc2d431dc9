import { defineConfig } from "vitest/config";

const MINUTE = 60_000;

/** These build a site or go through every figure of one, and most open it in Chromium. */
const SITE = ["tests/{browser,site}/*.test.ts", "tests/*/{browser,same-numbers,sandbox,site}.test.ts"];

function suite(name: string, include: string[], testTimeout: number, exclude: string[] = []) {
  return { test: { name, include, exclude, testTimeout, hookTimeout: Math.max(10 * MINUTE, 2 * testTimeout) } };
}

// Each has a script in package.json, and docs/architecture.md says what it needs.
export default defineConfig({
  test: {
    globalSetup: "tests/support/global-setup.ts",
    projects: [
      suite("core", ["tests/*/*.test.ts"], 2 * MINUTE, [...SITE, "tests/{other-browsers,install,real-models}/**"]),
      suite("site", SITE, 2 * MINUTE),
      suite("browsers", ["tests/other-browsers/*.test.ts"], 4 * MINUTE),
      suite("install", ["tests/install/*.test.ts"], 20 * MINUTE),
      suite("models", ["tests/real-models/*.test.ts"], 30 * MINUTE),
    ],
  },
});
