import type { BuildOptions } from "esbuild";
import { PACKAGE_ROOT } from "../../../loaders/package-root.js";

export const BROWSER_BUNDLE: BuildOptions = {
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  target: "es2023",
  charset: "utf8",
  logLevel: "error",
  absWorkingDir: PACKAGE_ROOT,
  tsconfigRaw: {},
  legalComments: "eof",
};
