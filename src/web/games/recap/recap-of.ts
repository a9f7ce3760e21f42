import type { View } from "../../../engine/game.ts";
import { viewOf } from "../../../engine/match.ts";
import { type MatchRecord, replayRecord } from "../../../engine/record.ts";
import { resolveRules } from "../../../games/rules.ts";
import type { Language } from "../../../text/language.ts";
import { ABOUT } from "../../../text/messages/languages.ts";
import { recapText } from "../../../text/messages/recap.ts";
import { titleOf } from "../../../text/rules/title.ts";
import { withMessages } from "../../ui/language.ts";
import type { Occasion, Recap, Telling } from "./model.ts";

interface Teller {
  /** Each game's own is typed for its own view; only the look-up by name is not. */
  readonly tell: (language: Language, view: View, firstLeg: Occasion["firstLeg"]) => Telling;
}

const tellers = import.meta.glob<Teller>("../*/recap.ts");

/**
 * Null if the game did not finish, or has no recap.ts. It is told from the public view, so what
 * the rules keep secret for good, such as a ballot, stays so.
 */
export async function recapOf(
  language: Language,
  record: MatchRecord,
  { at, firstLeg }: Occasion = {},
): Promise<Recap | null> {
  const view = viewOf(replayRecord(record, resolveRules), null);
  const load = tellers[`../${view.game}/recap.ts`];
  if (!load || !view.result) return null;
  const telling = (await withMessages(load())).tell(language, view, firstLeg);
  const text = recapText[language];
  const winners = view.result.winners.length;
  const dates = new Intl.DateTimeFormat(ABOUT[language].region, { dateStyle: "long" });
  return {
    ...telling,
    title: titleOf(language, view.rules),
    facts: [
      text.players({ count: view.players.length }),
      ...(at === undefined ? [] : [dates.format(at)]),
    ],
    headings: {
      winners: text.winners({ count: winners }),
      others: winners > 0 ? text.others : text.everyone,
      story: text.story,
    },
  };
}
