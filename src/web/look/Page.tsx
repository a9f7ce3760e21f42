import type { ComponentChildren, JSX } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { lookText } from "../../text/app/look/index.ts";
import { Toasts } from "./Announcer.tsx";
import { Button } from "./Button.tsx";
import { LANGUAGE_NAMES, useLanguage, useText } from "./language.ts";
import { Screen } from "./Screen.tsx";

/** What goes round everything: the page's language, its toasts, and a way out of a fault. */
export function Page({ children }: { readonly children: ComponentChildren }): JSX.Element {
  const text = useText(lookText);
  const { tag } = LANGUAGE_NAMES[useLanguage()];
  const [fault] = useErrorBoundary((error) => reportError(error));
  useLayoutEffect(() => document.documentElement.setAttribute("lang", tag), [tag]);
  const reload = (
    <Button kind="primary" onClick={() => location.reload()}>
      {text.tryAgain}
    </Button>
  );
  return (
    <>
      {fault ? <Screen title={text.broken} action={reload} /> : children}
      <Toasts />
    </>
  );
}
