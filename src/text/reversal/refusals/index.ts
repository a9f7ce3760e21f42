import type { Catalogue } from "../../language.ts";
import { en } from "./en.ts";
import { zh } from "./zh.ts";

export const reversalRefusals: Catalogue<typeof en> = { en, zh };
