import type { JSX } from "preact";
import { readCode } from "../rooms/code.ts";
import { Door } from "./door/Door.tsx";
import { Lost } from "./door/Lost.tsx";
import { lazy } from "./look/lazy.tsx";
import { useShared } from "./look/shared.ts";
import { goHome, route } from "./route.ts";

const Home = lazy(async () => (await import("./home/Home.tsx")).Home);
const Device = lazy(async () => (await import("./device/Device.tsx")).Device);

export function App(): JSX.Element {
  const { typed, asScreen, onDevice } = useShared(route);
  if (typed === "") return onDevice ? <Device onExit={goHome} /> : <Home />;
  const code = readCode(typed);
  return code ? <Door key={`${code}${asScreen}`} code={code} asScreen={asScreen} /> : <Lost />;
}
