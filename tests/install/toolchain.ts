import { execFile } from "node:child_process";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { scratch } from "../support/cli.js";

// What `npm run` sets would make the inner npm act on this checkout.
const ENV = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name)));

/** Runs lines of shell as a user would type them, with these folders first on the path. */
function shellWith(folders) {
  const PATH = [...folders, ENV.PATH].join(delimiter);
  return async (lines, cwd, env = {}) => {
    const options = { cwd, env: { ...ENV, PATH, ...env }, maxBuffer: 1 << 26 };
    return (await promisify(execFile)("bash", ["-e", "-c", lines], options)).stdout.trim();
  };
}

export const thisToolchain = shellWith([dirname(process.execPath)]);

/** The registry's latest Node and npm, whatever they are on the day. */
export async function newestToolchain() {
  const folder = scratch({ "package.json": "{}" });
  const [node, npm] = await Promise.all(
    ["node", "npm"].map((name) => thisToolchain(`npm view ${name} version`, folder)),
  );
  // The package `node` would fetch this one from an install script, which newer npm does not run.
  const binary = process.platform === "darwin" && process.arch === "arm64" ? "bin-darwin" : process.platform;
  await thisToolchain(`npm install --no-audit --no-fund node-${binary}-${process.arch}@${node} npm@${npm}`, folder);
  const shell = shellWith([join(folder, "node_modules/.bin")]);
  const found = await shell("node --version; npm --version", folder);
  if (found !== `v${node}\n${npm}`) throw new Error(`Wanted Node ${node} and npm ${npm}, but these run: ${found}`);
  return shell;
}
