// A game and its return leg, which players know as game 1 and game 2.
import type { Chase, Overall } from "../../games/reversal/legs.ts";
import type { ReversalView } from "../../games/reversal/types.ts";
import type { Language } from "../language.ts";
import { reversalText } from "../messages/reversal.ts";
import { termsOf } from "./terms.ts";

/** What is to beat, as it concerns this viewer. */
export function targetOf(language: Language, view: ReversalView, chase: Chase): string {
  const text = reversalText[language].screens.legs.target;
  const { first, deadline, prize } = chase;
  const { turns } = first;
  const names = termsOf(language, view).names(first.losers);
  if (prize === "nothing") return text.late({ turns });
  if (prize === "draw") return text.level({ names });
  if (view.you === null) return text.watching({ names, deadline });
  return first.losers.includes(view.you) ? text.behind({ deadline }) : text.ahead({ turns });
}

/** Why that pair won over both games, or why neither did. */
export function reasonOf(language: Language, { by, legs: [first, second] }: Overall): string {
  const text = reversalText[language].screens.legs.why;
  if (by === "both" || by === "forfeit") return text[by];
  if (by === "draw") return text.draw({ turns: first.turns });
  const fewer = Math.min(first.turns, second.turns);
  const more = Math.max(first.turns, second.turns);
  return text.quicker({ fewer, more });
}
