import { execFileSync, spawn } from "node:child_process";
import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { cacheFolder } from "../../loaders/cache-folder.js";
import { freePort } from "../support/free-port.js";

const HERE = import.meta.dirname;
const TOOLS = cacheFolder("real-models");
/** The build that these tests were written against. Scoring needs one whose grammars can name tokens. */
const LLAMA_CPP = "llama.cpp=9222=cpu*";

const execute = (program, args) => execFileSync(program, args, { stdio: ["ignore", "inherit", "inherit"] });

/** Installs into a folder of the cache, unless an earlier install there came to its end. */
function installed(name, install) {
  const folder = join(TOOLS, name);
  if (!existsSync(`${folder}.done`)) {
    mkdirSync(TOOLS, { recursive: true });
    install(folder);
    writeFileSync(`${folder}.done`, "");
  }
  return folder;
}

function llamaServer() {
  const install = (folder) => {
    try {
      execute("micromamba", ["create", "-y", "-q", "-p", folder, "-c", "conda-forge", LLAMA_CPP]);
    } catch (cause) {
      throw new Error("These tests need llama.cpp: install micromamba, or set LLAMA_SERVER to a llama-server.", {
        cause,
      });
    }
  };
  return process.env.LLAMA_SERVER ?? join(installed("llama", install), "bin/llama-server");
}

function python() {
  const install = (folder) => {
    execute("python3", ["-m", "venv", folder]);
    execute(join(folder, "bin/pip"), ["install", "-q", "-r", join(HERE, "requirements.txt")]);
  };
  return process.env.ATLAS_PYTHON ?? join(installed("python", install), "bin/python");
}

function gguf(model) {
  const path = join(TOOLS, `${basename(model)}.gguf`);
  if (!existsSync(path)) {
    mkdirSync(TOOLS, { recursive: true });
    execute(python(), [join(HERE, "convert_to_gguf.py"), model, `${path}.part`]);
    renameSync(`${path}.part`, path);
  }
  return path;
}

/** The answer of reference.py, which uses PyTorch and none of this project's code. */
export function reference(task) {
  const options = { input: JSON.stringify(task), encoding: "utf8", stdio: ["pipe", "pipe", "inherit"] };
  return JSON.parse(execFileSync(python(), [join(HERE, "reference.py")], options));
}

/** Serves a Hugging Face model with llama.cpp until the test ends. Returns its endpoint, as a manifest gives it. */
export async function serveModel(model, flags = []) {
  const [program, file, port] = [llamaServer(), gguf(model), await freePort()];
  const args = ["-m", file, "--host", "127.0.0.1", "--port", `${port}`, "-t", "1", "-np", "4", "-c", "2048", ...flags];
  const server = spawn(program, args, { stdio: "ignore" });
  onTestFinished(() => void server.kill());
  const isUp = async () => {
    if (server.exitCode !== null) throw new Error(`This ended early: ${program} ${args.join(" ")}`);
    return (await fetch(`http://127.0.0.1:${port}/health`).catch(() => undefined))?.ok;
  };
  await vi.waitUntil(isUp, { timeout: 300_000, interval: 250 });
  return { model, provider: "llama.cpp", baseUrl: `http://127.0.0.1:${port}/v1`, concurrency: 4 };
}
