import type { ComponentChildren, JSX } from "preact";
import { render } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { loadMessages } from "../../text/loading.ts";
import { appText } from "../../text/messages/app.ts";
import { ABOUT } from "../../text/messages/languages.ts";
import { Toasts } from "./Announcer.tsx";
import { Button } from "./Button.tsx";
import { currentLanguage, useLanguage, useText } from "./language.ts";
import { Screen } from "./Screen.tsx";
import { ignoreSecondTaps } from "./second-tap.ts";

/** What goes round everything: the page's language, its toasts, and a way out of a fault. */
function Page({ children }: { readonly children: ComponentChildren }): JSX.Element {
  const text = useText(appText).ui;
  const { tag } = ABOUT[useLanguage()];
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

const RELOAD_MS = 2000;

/** Draws the page, once its first messages have arrived. */
export async function showPage(content: JSX.Element): Promise<void> {
  if (!(await loadMessages(currentLanguage()))) {
    // There are no words to say so in, and a browser may not ask again for a file that failed.
    setTimeout(() => location.reload(), RELOAD_MS);
    return;
  }
  ignoreSecondTaps();
  document.body.replaceChildren();
  render(<Page>{content}</Page>, document.body);
}
