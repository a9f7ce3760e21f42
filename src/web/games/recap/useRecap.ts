import { useEffect, useState } from "preact/hooks";
import type { MatchRecord } from "../../../engine/record.ts";
import { recapText } from "../../../text/messages/recap.ts";
import { wordsFor } from "../../ui/attempt.ts";
import { useLanguage } from "../../ui/language.ts";
import { stampOf } from "../../ui/stamp.ts";
import type { Occasion } from "./model.ts";
import { pictureOf } from "./picture/picture.ts";
import { recapOf } from "./recap-of.ts";
import { addressOf } from "./sharing.ts";
import { summaryOf, textOf } from "./text.ts";

/** The text comes first, and stays even if the picture cannot be made. */
interface Made {
  readonly text?: string;
  readonly picture?: { readonly file: File; readonly src: string; readonly alt: string };
  readonly failure?: string;
}

/** Makes one recap, from the arguments that it was first given. */
export function useRecap(record: () => Promise<MatchRecord>, occasion: Occasion): Made {
  const language = useLanguage();
  const [match] = useState({ record, occasion });
  const [made, setMade] = useState<Made>({});
  useEffect(() => {
    let isWanted = true;
    const add = (more: Made): void => {
      if (isWanted) setMade((before) => ({ ...before, ...more }));
    };
    async function make(): Promise<void> {
      const played = await match.record();
      const recap = await recapOf(language, played, match.occasion);
      if (!recap) return add({ failure: recapText[language].unfinished });
      add({ text: textOf(language, recap) });
      const name = `parlour-${played.rules.game}-${stampOf(match.occasion.at ?? Date.now())}.png`;
      const file = new File([await pictureOf(recap)], name, { type: "image/png" });
      add({ picture: { file, src: await addressOf(file), alt: summaryOf(language, recap) } });
    }
    make().catch(async (error) => add({ failure: await wordsFor(error) }));
    return () => {
      isWanted = false;
    };
  }, [match, language]);
  return made;
}
