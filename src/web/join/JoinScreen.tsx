import type { ComponentChildren, JSX } from "preact";
import { Logo } from "../art/Logo.tsx";
import { LanguageChoice } from "../ui/LanguageChoice.tsx";
import { Screen } from "../ui/Screen.tsx";
import "./join.css";

interface JoinScreenProps {
  readonly title: string;
  readonly eyebrow?: string;
  readonly children: ComponentChildren;
}

/** The frame of every screen that comes before a room is joined. */
export function JoinScreen({ title, eyebrow, children }: JoinScreenProps): JSX.Element {
  return (
    <Screen class="join">
      <div class="join-language">
        <LanguageChoice hideLabel />
      </div>
      <div class="join-heading">
        <div class="candlelit">
          <Logo />
        </div>
        {eyebrow && <p class="eyebrow">{eyebrow}</p>}
        <h1>{title}</h1>
      </div>
      <div class="panel stack">{children}</div>
    </Screen>
  );
}
