import type { ComponentChildren, JSX } from "preact";
import { Logo } from "../art/Logo.tsx";
import { LanguageChoice } from "../look/LanguageChoice.tsx";
import { Screen } from "../look/Screen.tsx";
import "./door.css";

interface PorchProps {
  readonly title: string;
  readonly eyebrow?: string;
  readonly children: ComponentChildren;
}

/** The look of every screen outside a room's door. */
export function Porch({ title, eyebrow, children }: PorchProps): JSX.Element {
  return (
    <Screen class="porch">
      <div class="porch-language">
        <LanguageChoice hideLabel />
      </div>
      <div class="porch-sign">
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
