/** The script of `gems.html`. */

import { GemsApp } from "../gems/app.ts";
import { host } from "../host.ts";

host(new GemsApp());
