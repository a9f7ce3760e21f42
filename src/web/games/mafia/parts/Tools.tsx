import type { JSX } from "preact";
import { dayPowersOf } from "../../../../games/mafia/day/powers.ts";
import { ownPlayer } from "../moves.ts";
import type { StepProps } from "../props.ts";
import { useWords } from "../words.ts";
import { Opener } from "./Opener.tsx";
import { PowersSheet } from "./PowersSheet.tsx";
import { TalkSheet } from "./TalkSheet.tsx";

/** What a player may do out of turn by day. Every living player has the same buttons. */
export function Tools({ view, play }: StepProps): JSX.Element | null {
  const { text } = useWords(view);
  const { you, talkLeft, accusationsLeft } = view;
  if (you === null) return null;
  const hasBoth = talkLeft > 0 && accusationsLeft > 0;
  const only = talkLeft > 0 ? text.talk.openClaim : text.talk.openAccuse;
  return (
    <>
      {talkLeft + accusationsLeft > 0 && (
        <Opener
          class="mafia-tool"
          icon="chat"
          label={hasBoth ? text.talk.open : only}
          sheet={(close) => <TalkSheet view={view} play={play} seat={you} onClose={close} />}
        />
      )}
      {ownPlayer(view)?.alive && dayPowersOf(view).length > 0 && (
        <Opener
          class="mafia-tool"
          icon="cards"
          label={text.powers.open}
          sheet={(close) => <PowersSheet view={view} play={play} onClose={close} />}
        />
      )}
    </>
  );
}
