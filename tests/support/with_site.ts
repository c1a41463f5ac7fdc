/** Builds the default site once, and runs `deno` with this script's arguments to test it. */

import { buildSite, SHARED_SITE } from "./site.ts";

using site = await buildSite();
// A browser test often waits for a frame, so one file to a core would leave the cores idle.
const jobs = Deno.env.get("DENO_JOBS") ?? String(navigator.hardwareConcurrency + 1);
const options = { args: Deno.args, env: { [SHARED_SITE]: site.path, DENO_JOBS: jobs } };
Deno.exitCode = (await new Deno.Command(Deno.execPath(), options).spawn().status).code;
