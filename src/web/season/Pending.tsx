import type { JSX } from "preact";
import { appText } from "../../text/messages/app.ts";
import { seasonText } from "../../text/messages/season.ts";
import type { Answer } from "../session/season.ts";
import { Button } from "../ui/Button.tsx";
import { useText } from "../ui/language.ts";

/** Stands in for what has not come: that it is on its way, or why it will not. */
export function Pending({ error, retry }: Omit<Answer<unknown>, "value">): JSX.Element {
  const { loading } = useText(seasonText);
  const { tryAgain } = useText(appText).ui;
  return (
    <div class="season-empty stack">
      <p role="status">{error ?? loading}</p>
      {error && <Button onClick={retry}>{tryAgain}</Button>}
    </div>
  );
}
