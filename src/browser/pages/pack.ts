/** The script of `pack.html`. */

import { App } from "../pack/app.ts";

new App();
