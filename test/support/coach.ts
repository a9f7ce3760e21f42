import { castOf } from "../../src/text/mafia/cast.ts";
import { mafiaText } from "../../src/text/messages/mafia.ts";
import { learnerOf } from "../../src/web/games/mafia/coach/learner.ts";

/** What the coach knows of the player whose view this is. */
export const learnerAt = (view, language = "en") =>
  learnerOf(view, { language, text: mafiaText[language].screens, ...castOf(language, view) });
