/** The script of `stack.html`. */

import { pieces } from "../../enumerate/pieces.ts";
import { decode } from "../../piece/notation.ts";
import type { Rules } from "../../piece/rules.ts";
import { embeddedData } from "../dom.ts";
import { host } from "../host.ts";
import { StackApp } from "../stack/app.ts";
import { builtSet } from "../stack/modes.ts";

const { sizes, rules, ids } = embeddedData<{ sizes: number[]; rules: Rules; ids?: string[][] }>(
  "catalogue",
);
const sets = ids?.map((ofSize) => ofSize.map(decode)) ?? sizes.map((n) => [...pieces(n, rules)]);
host(new StackApp(builtSet({ sets, isNarrowed: ids !== undefined })));
