import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { root } from "./paths.js";

/** A failure whose message tells the user all there is to know. */
export class ScriptError extends Error {}

/** @param {string} text */
export function announce(text) {
  console.error(`==> ${text}`);
}

/** @param {string} name */
export function findProgram(name) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

/**
 * Runs a program, by default in the checkout. A quiet one's output is shown only if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {{ cwd?: string, env?: NodeJS.ProcessEnv, quiet?: boolean }} [options]
 */
export async function run(program, args, { cwd = root, env = {}, quiet = false } = {}) {
  const tools = join(root, "node_modules/.bin");
  const child = spawn(program, args, {
    cwd,
    env: { ...process.env, ...env, PATH: `${tools}${delimiter}${env.PATH ?? process.env.PATH}` },
    stdio: quiet ? ["ignore", "pipe", "pipe"] : "inherit",
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream?.on("data", (chunk) => {
      output += chunk;
    });
  }
  const [status] = await once(child, "close");
  if (status !== 0) {
    process.stderr.write(output);
    throw new ScriptError(`\`${[program, ...args].join(" ")}\` failed`);
  }
}

/**
 * What a short program prints.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function capture(program, args, env = {}) {
  return execFileSync(program, args, { env: { ...process.env, ...env }, encoding: "utf8" }).trim();
}

/**
 * Runs every step, whether or not an earlier one failed, and sums up.
 * @param {Record<string, () => Promise<void>>} steps
 */
export async function runSteps(steps) {
  const outcomes = [];
  for (const [name, step] of Object.entries(steps)) {
    announce(`Running ${name}`);
    const start = performance.now();
    const outcome = (await main(step)) ? "passed" : "FAILED";
    outcomes.push(`${name}: ${outcome} in ${Math.round((performance.now() - start) / 1000)} s`);
  }
  outcomes.forEach(announce);
}

/**
 * Runs a script's body and says whether it succeeded. An expected failure gets no stack trace.
 * @param {() => Promise<void>} body
 */
export async function main(body) {
  try {
    await body();
    return true;
  } catch (error) {
    console.error(error instanceof ScriptError ? `error: ${error.message}` : error);
    process.exitCode = 1;
    return false;
  }
}
