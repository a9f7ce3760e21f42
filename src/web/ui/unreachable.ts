// Loaded only when a socket has failed. If this arrives, the network is not to blame.
import type { Language } from "../../text/language.ts";
import { unreachableText } from "../../text/messages/unreachable.ts";

/** Safari 26 is reported to load a page from an IP address and then fail to open its socket. */
export function safariAdvice(language: Language): string {
  const { protocol, port, pathname } = location;
  const example = `${protocol}//laptop.local${port && `:${port}`}${pathname}`;
  return unreachableText[language].safari({ example });
}
