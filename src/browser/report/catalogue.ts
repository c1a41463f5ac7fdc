/** What this build of the report is about. */

import type { Rules } from "../../piece/rules.ts";
import { embeddedData } from "../dom.ts";

/** The sizes ascend, one for each stop of the slider, but need not be consecutive. */
export const [SIZES, RULES] = embeddedData<[readonly number[], Rules]>("catalogue");
