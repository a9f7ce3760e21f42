import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../look/Button.tsx";
import type { StepProps } from "../props.ts";
import { useWords } from "../words.ts";
import { LogSheet } from "./LogSheet.tsx";
import { TalkSheet } from "./TalkSheet.tsx";

/** What a player may open whatever the step. */
export function Tools({ view, play }: StepProps): JSX.Element {
  const { text } = useWords(view);
  const [open, setOpen] = useState<"talk" | "log" | null>(null);
  const close = (): void => setOpen(null);
  const talker = view.talkLeft > 0 ? view.you : null;
  return (
    <div class="row mafia-tools">
      {talker !== null && (
        <Button small icon="chat" onClick={() => setOpen("talk")}>
          {text.talk.open}
        </Button>
      )}
      <Button small icon="book" onClick={() => setOpen("log")}>
        {text.log.open}
      </Button>
      {open === "log" && <LogSheet view={view} onClose={close} />}
      {open === "talk" && talker !== null && (
        <TalkSheet view={view} play={play} seat={talker} onClose={close} />
      )}
    </div>
  );
}
