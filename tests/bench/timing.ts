/** Timing whole processes, and weighing their memory. */

import assert from "node:assert/strict";
import { DENO_ARGS } from "../support/cli.ts";

export interface Row {
  work: string;
  result: string;
  target: string;
}

/** Makes a process report its own peak memory, in kilobytes, as it exits. */
const REPORT_PEAK = "data:text/javascript," + encodeURIComponent(`
  import process from "node:process";
  addEventListener("unload", () => console.error("peak", process.resourceUsage().maxRSS));`);

export function piecework(line: string, ...more: string[]) {
  return [Deno.execPath(), ...DENO_ARGS, ...line.split(" "), ...more];
}

/** A command whose output goes through a pipe. */
export function piped(command: string[]) {
  return ["sh", "-c", '"$@" | cat', "sh", ...command];
}

/** Ends a command with a folder in `parent` that is new at each run, so that every file is written. */
export function intoNewFolder(parent: string, command: string[]) {
  return ["sh", "-c", 'exec "$@" "$0/$$"', parent, ...command];
}

/** Runs a command with its output sent to /dev/null. */
async function run([program, ...args]: string[]) {
  const start = performance.now();
  const options = { args, stdout: "null", stderr: "piped", env: { LC_ALL: "C" } } as const;
  const output = await new Deno.Command(program, options).output();
  const stderr = new TextDecoder().decode(output.stderr);
  // Status 1 is a verdict, such as a class with faults.
  assert.ok(output.code <= 1, stderr);
  return { seconds: (performance.now() - start) / 1000, stderr };
}

/** The median seconds of each command. They take turns, so that a slow spell hits all alike. */
export async function race(rounds: number, ...commands: string[][]) {
  const times = commands.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, command] of commands.entries()) {
      times[index].push((await run(command)).seconds);
    }
  }
  return times.map((seconds) => seconds.sort((a, b) => a - b)[rounds >> 1]);
}

/** One run of a `piecework` command: its time and its peak memory, in words. */
export async function weigh([deno, subcommand, ...args]: string[]) {
  // Through a shell, since a direct child would inherit this process's peak as its own.
  const command = [
    "sh",
    "-c",
    '"$@"; exit',
    "sh",
    deno,
    subcommand,
    "--preload",
    REPORT_PEAK,
    ...args,
  ];
  const { seconds, stderr } = await run(command);
  const kilobytes = Math.max(...stderr.match(/(?<=^peak )\d+/gm)!.map(Number));
  return `${Math.round(kilobytes * 1024 / 1e6)} MB, ${inSeconds(seconds)}`;
}

export function inSeconds(seconds: number) {
  return `${seconds.toPrecision(seconds < 1 ? 2 : 3)} s`;
}

/** A ratio and the two times behind it. */
export function compared(ratio: number, ours: number, theirs: number) {
  return `${ratio.toFixed(2)}× (${inSeconds(ours)} against ${inSeconds(theirs)})`;
}
