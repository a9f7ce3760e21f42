import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isBotTalk } from "../../../../games/mafia/bots/reasons.ts";
import { mafiaStoryText } from "../../../../text/messages/mafia-story.ts";
import { Button } from "../../../ui/Button.tsx";
import { useText } from "../../../ui/language.ts";
import { lazy } from "../../../ui/lazy.tsx";
import type { TableProps } from "../props.ts";

// It brings the rules and the bots with it.
const ThoughtsSheet = lazy(async () => (await import("./ThoughtsSheet.tsx")).ThoughtsSheet);

/** Offered after any game in which a bot gave a reason. */
export function ThoughtsButton({ view, room: { record } }: TableProps): JSX.Element | null {
  const text = useText(mafiaStoryText);
  const [isOpen, setOpen] = useState(false);
  if (!record || !view.events.some((it) => "text" in it && isBotTalk(it.text))) return null;
  return (
    <>
      <Button icon="bot" onClick={() => setOpen(true)}>
        {text.thoughts}
      </Button>
      {isOpen && <ThoughtsSheet view={view} record={record} onClose={() => setOpen(false)} />}
    </>
  );
}
