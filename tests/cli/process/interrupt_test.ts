import assert from "node:assert/strict";
import { posixTest } from "../../support/cli.ts";

const INTERRUPT = import.meta.resolve("../../../src/cli/process/interrupt.ts");

posixTest("a signal ends the program only once it is no longer ignored", async () => {
  const script = `import { ignoreSignals } from "${INTERRUPT}";
    const signal = (name) => new Deno.Command("sh", { args: ["-c", "kill -" + name + " " + Deno.pid] });
    {
      using _ = ignoreSignals();
      for (const name of ["HUP", "INT", "TERM"]) await signal(name).output();
      console.log("saved");
    }
    await signal("TERM").output();
    setTimeout(() => {}, 60_000);`;
  const { signal, stdout } = await new Deno.Command(Deno.execPath(), { args: ["eval", script] })
    .output();
  assert.deepEqual([new TextDecoder().decode(stdout), signal], ["saved\n", "SIGTERM"]);
});
