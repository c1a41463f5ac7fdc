/** The script of `gems.html`. */

import { App } from "../gems/app.ts";
import { host } from "../host.ts";

host(new App());
