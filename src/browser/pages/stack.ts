/** The script of `stack.html`. */

import { decode } from "../../piece/notation.ts";
import { embeddedData } from "../dom.ts";
import { host } from "../host.ts";
import { Table } from "../stack/table.ts";

host(new Table(embeddedData<string[][]>("pieces").map((ids) => ids.map(decode))));
