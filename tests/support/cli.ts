/** Running the real command, as a user would. */

import { Buffer } from "node:buffer";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));

/** What follows `deno` to run Piecework with the permissions of its tasks. */
export const DENO_ARGS = ["run", "-q", "-P=piecework", join(ROOT, "src", "cli", "main.ts")];

const SERVER = join(ROOT, "tests", "support", "command_server.ts");

interface Outcome {
  code: number;
  stdout: string;
  stderr: string;
}

/** The servers of this test file that are running no command. */
const idle: ReturnType<typeof startServer>[] = [];

/** Runs a command line, in a process that is kept for the next. Several may run at once. */
export async function piecework(
  args: string[],
  { cwd = Deno.cwd(), input = "" }: { cwd?: string; input?: string | Uint8Array } = {},
): Promise<Outcome> {
  const ask = idle.pop() ?? startServer();
  const outcome = await ask({ args, cwd, input: Buffer.from(input).toString("base64") });
  idle.push(ask);
  return outcome;
}

function startServer() {
  const server = new Deno.Command(Deno.execPath(), {
    args: ["run", "-q", "-P=piecework", `--config=${join(ROOT, "deno.json")}`, SERVER],
    env: { PIECEWORK_NOHUP: "0" },
    stdin: "piped",
    stdout: "piped",
  }).spawn();
  // The server ends with its input, so nothing need wait for it.
  server.unref();
  const requests = server.stdin.getWriter();
  const answers = server.stdout.pipeThrough(new TextDecoderStream()).getReader();
  return async (request: { args: string[]; cwd: string; input: string }): Promise<Outcome> => {
    server.ref();
    await requests.write(Buffer.from(`${JSON.stringify(request)}\n`));
    const parts: string[] = [];
    while (!parts.at(-1)?.endsWith("\n")) {
      const { done, value } = await answers.read();
      if (done) throw new Error(`piecework ${request.args.join(" ")} crashed`);
      parts.push(value);
    }
    server.unref();
    return JSON.parse(parts.join(""));
  };
}

/** Starts a command in a process of its own, for a test of signals, pipes or start-up. */
export function start(args: string[], options: Deno.CommandOptions = {}) {
  return new Deno.Command(Deno.execPath(), {
    args: [...DENO_ARGS, ...args],
    stdout: "piped",
    stderr: "piped",
    ...options,
  }).spawn();
}

/** A folder that goes away at the end of a `using` block. */
export function scratchFolder() {
  const path = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "piecework-" }));
  return { path, [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }) };
}

/** A scratch folder that holds some files, given by their relative paths. */
export function folderWith(files: Record<string, string | Uint8Array>) {
  const folder = scratchFolder();
  for (const [name, data] of Object.entries(files)) {
    const path = join(folder.path, name);
    Deno.mkdirSync(dirname(path), { recursive: true });
    Deno.writeFileSync(path, typeof data === "string" ? new TextEncoder().encode(data) : data);
  }
  return folder;
}

/** Runs a line of `sh` in a folder, where `pw` is Piecework. */
export async function shell(line: string, cwd: string) {
  const pw = [Deno.execPath(), ...DENO_ARGS].map((word) => `'${word}'`).join(" ");
  const args = ["-c", `pw() { ${pw} "$@"; }; ${line}`];
  const { code, stdout, stderr } = await new Deno.Command("sh", { args, cwd }).output();
  const decoder = new TextDecoder();
  return { code, stdout: decoder.decode(stdout), stderr: decoder.decode(stderr) };
}

/** A test that needs signals, links or a POSIX shell. Windows skips it, and lists it as ignored. */
export function posixTest(name: string, fn: () => Promise<void> | void) {
  Deno.test({ name: `POSIX: ${name}`, ignore: Deno.build.os === "windows", fn });
}
