import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Scene, type SceneTime } from "../art/Scene.tsx";
import { usePageClass } from "./page-class.ts";
import "./Screen.css";

export interface ScreenProps {
  /** The page's one heading. Leave it out only to draw an `h1` of your own. */
  readonly title?: ComponentChildren;
  /** A few words above the title, such as "Night 2". */
  readonly eyebrow?: ComponentChildren;
  /** One line under the title that says what to do. */
  readonly hint?: ComponentChildren;
  readonly time?: SceneTime | undefined;
  readonly theme?: string | undefined;
  /** The one thing to do, which stays under the thumb. */
  readonly action?: ComponentChildren;
  /** Takes the whole width, not a phone's column. */
  readonly wide?: boolean | undefined;
  /** Sets the content in the middle of the height. */
  readonly centred?: boolean | undefined;
  /** The page's root gets each class too, with `on-` before it. */
  readonly class?: string | undefined;
  readonly children?: ComponentChildren;
}

/** The page's `main`: draw one at a time. */
export function Screen(props: ScreenProps): JSX.Element {
  const { title, eyebrow, hint, time = "parlour", theme, action, wide, centred, children } = props;
  const main = useRef<HTMLElement>(null);
  // When the button that had the focus has gone, a keyboard carries on from the top of the screen.
  useEffect(() => {
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  });
  useLayoutEffect(() => scrollTo(0, 0), []);
  usePageClass((props.class ?? "").replace(/\S+/g, "on-$&"));
  const shape = `${wide ? "wide" : ""} ${centred ? "middle" : ""}`;
  return (
    <main ref={main} tabIndex={-1} class={`screen ${shape} ${props.class ?? ""}`} data-time={time}>
      <div class="screen-backdrop">
        <Scene time={time} theme={theme} />
      </div>
      {title && (
        <div class="screen-head">
          {eyebrow && <p class="eyebrow">{eyebrow}</p>}
          <h1>{title}</h1>
          {hint && <p class="screen-hint">{hint}</p>}
        </div>
      )}
      <div class="screen-body">{children}</div>
      {action && <div class="screen-action">{action}</div>}
    </main>
  );
}

/** While the component is drawn, every rem is sized for a television. */
export function useSharedScale(on: boolean): void {
  usePageClass(on && "shared");
}
