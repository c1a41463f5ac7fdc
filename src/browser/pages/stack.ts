/** The script of `stack.html`. */

import { pieces } from "../../enumerate/pieces.ts";
import { bySize, membersIn } from "../../sets/catalogue.ts";
import { isNarrowed } from "../../sets/set.ts";
import { pageCatalogue } from "../catalogue.ts";
import { host } from "../host.ts";
import { StackApp } from "../stack/app.ts";
import { looksIn } from "../stack/looks.ts";
import { builtSet } from "../stack/modes.ts";

const catalogue = pageCatalogue();
const { set } = catalogue;
const sets = bySize(catalogue).map(({ size, entries }) =>
  isNarrowed(set) ? membersIn(entries).map(({ piece }) => piece) : [...pieces(size, set.rules)]
);
host(new StackApp(builtSet({ sets, isNarrowed: isNarrowed(set) }), looksIn(catalogue)));
