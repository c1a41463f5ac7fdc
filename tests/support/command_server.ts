/**
 * Runs one command line after another in a single process, which spares each the start of Deno.
 * A line of JSON on stdin asks for a command, and a line on stdout tells how it went.
 */

// The bundler keeps the folder in which it is loaded, and a scratch folder would go away.
import "esbuild";
import { Buffer } from "node:buffer";
import { writeAll } from "../../src/cli/io/terminal.ts";
import { run } from "../../src/cli/program.ts";

const answers = { writeSync: Deno.stdout.writeSync.bind(Deno.stdout) };
const requests = { readSync: Deno.stdin.readSync.bind(Deno.stdin) };

/** The threads that the current command has started, which its exit would have ended. */
const threads: Worker[] = [];
globalThis.Worker = class extends Worker {
  constructor(...args: ConstructorParameters<typeof Worker>) {
    super(...args);
    threads.push(this);
  }
};

/** Keeps what is written to a stream from now on, and gives a way to read it. */
function capture(stream: typeof Deno.stdout) {
  const chunks: Uint8Array[] = [];
  stream.writeSync = (bytes) => {
    chunks.push(new Uint8Array(bytes));
    return bytes.length;
  };
  return () => new TextDecoder().decode(Buffer.concat(chunks));
}

function feed(input: Buffer) {
  Deno.stdin.readSync = (into) => {
    const length = input.copy(into);
    input = input.subarray(length);
    return length || null;
  };
}

/** The next request, or nothing once the test file has ended. Only one is ever on its way. */
function nextRequest() {
  const chunks: Uint8Array[] = [];
  do {
    const chunk = new Uint8Array(1 << 16);
    const length = requests.readSync(chunk);
    if (length === null) return undefined;
    chunks.push(chunk.subarray(0, length));
  } while (chunks.at(-1)!.at(-1) !== "\n".charCodeAt(0));
  return JSON.parse(Buffer.concat(chunks).toString());
}

const home = Deno.cwd();
for (let request; (request = nextRequest());) {
  const [stdout, stderr] = [Deno.stdout, Deno.stderr].map(capture);
  feed(Buffer.from(request.input, "base64"));
  Deno.chdir(request.cwd);
  const code = await run(request.args);
  Deno.exitCode = 0;
  // Windows cannot remove a folder that a process is in.
  Deno.chdir(home);
  for (const thread of threads.splice(0)) thread.terminate();
  writeAll(answers, `${JSON.stringify({ code, stdout: stdout(), stderr: stderr() })}\n`);
}
