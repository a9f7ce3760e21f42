import type { ComponentType, FunctionComponent, JSX } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { loadMessages, MessagesMissing } from "../../text/loading.ts";
import { appText } from "../../text/messages/app.ts";
import { currentLanguage, withMessages } from "./language.ts";
import "./Announcer.css";
import { Button } from "./Button.tsx";
import { useText } from "./language.ts";
import { shared, useShared } from "./shared.ts";

export type Lazy<Props> = FunctionComponent<Props> & {
  /** Fetches the chunk ahead of need. */
  preload(): void;
};

const RETRY_MS = 3000;

/**
 * A component in a chunk of its own: `lazy(async () => (await import("./Big.tsx")).Big)`.
 * A failed load says so in its place, and is tried again.
 */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): Lazy<Props> {
  const state = shared<{ readonly Loaded?: ComponentType<Props>; readonly failed?: boolean }>({});
  let loading = false;

  function preload(): void {
    if (loading || state.get().Loaded) return;
    loading = true;
    void withMessages(load())
      .then(
        (Loaded) => state.set({ Loaded }),
        () => state.set({ failed: true }),
      )
      .finally(() => {
        loading = false;
      });
  }

  function Chunk(props: Props): JSX.Element | null {
    const { Loaded, failed } = useShared(state);
    const [fault, clearFault] = useErrorBoundary();
    if (fault instanceof MessagesMissing) {
      const retry = (): void =>
        void loadMessages(currentLanguage()).then((came) => came && clearFault());
      return <NotLoaded retry={retry} />;
    }
    if (fault) throw fault;
    if (!failed) preload();
    if (Loaded) return <Loaded {...props} />;
    return failed ? <NotLoaded retry={preload} /> : null;
  }

  return Object.assign(Chunk, { preload });
}

function NotLoaded({ retry }: { readonly retry: () => void }): JSX.Element {
  const text = useText(appText).ui;
  useEffect(() => {
    const timer = setInterval(retry, RETRY_MS);
    return () => clearInterval(timer);
  }, [retry]);
  // Some browsers remember a failed import for the life of the page, and an upgraded server has
  // other chunks. A reload cures both, and loses nothing.
  return (
    <div class="not-loaded panel stack centred ends-pause" role="alert">
      <p>{text.notLoaded}</p>
      <Button onClick={() => location.reload()}>{text.tryAgain}</Button>
    </div>
  );
}
