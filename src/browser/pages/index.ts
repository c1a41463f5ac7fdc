/** The script of `index.html`. The slider, the gallery and Export also work without it. */

import type { Rules } from "../../piece/rules.ts";
import { embeddedData } from "../dom.ts";
import { startPrototype } from "../prototype.ts";
import { followAddress } from "../report/address.ts";
import { startDetails } from "../report/details.ts";
import { startExport } from "../report/export.ts";
import { startGallery } from "../report/gallery.ts";
import { startSlider } from "../report/slider.ts";

const rules = embeddedData<Rules>("rules");

document.body.classList.add("scripted");
startSlider();
startGallery();
startDetails();
startExport(rules);
followAddress(rules);
startPrototype();
