import type { JSX } from "preact";
import { reversalText } from "../../../text/messages/reversal.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { useBack } from "../../ui/back.ts";
import { useText } from "../../ui/language.ts";
import { GuideButton } from "../GuideButton.tsx";
import type { PracticeProps } from "../index.ts";
import { coaching } from "./coach.ts";
import { Phone } from "./Phone.tsx";
import "./Practice.css";
import { usePractice } from "./usePractice.ts";
import { useWords } from "./words.ts";

/** A game against three bots, with no room and no server. */
export function Practice({ onExit }: PracticeProps): JSX.Element {
  const text = useText(reversalText).screens.practice;
  const { carryOn, again, wise, ...screen } = usePractice(text.names);
  const { view, beat } = screen;
  const words = useWords(view);
  useBack(onExit);
  const isOut = !beat && !view.result && !view.players[view.you ?? 0]?.alive;
  const after = (
    <Button kind="primary" onClick={again}>
      {text.again}
    </Button>
  );
  return (
    <>
      <header class="rev-practice-bar">
        <IconButton icon="back" label={text.leave} onClick={onExit} />
        <span class="eyebrow">{text.title}</span>
        <GuideButton rules={view.rules} />
      </header>
      <Phone
        key={screen.room.id}
        {...screen}
        after={after}
        advice={wise ? coaching(view, wise, words) : undefined}
      />
      {isOut && <footer class="screen-action">{after}</footer>}
      {beat && (
        <footer class="screen-action">
          <Button kind="primary" onClick={carryOn}>
            {text.carryOn}
          </Button>
        </footer>
      )}
    </>
  );
}
