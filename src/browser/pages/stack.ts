/** The script of `stack.html`. */

import type { Rules } from "../../piece/rules.ts";
import { piecesIn } from "../../sets/set.ts";
import { embeddedData } from "../dom.ts";
import { host } from "../host.ts";
import { StackApp } from "../stack/app.ts";

const [sizes, rules] = embeddedData<[number[], Rules]>("catalogue");
host(new StackApp(sizes.map((size) => [...piecesIn({ sizes: [size], rules })])));
