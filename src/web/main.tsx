// First, so that each component's own styles win over these.
import "./ui/base.css";
import type { JSX } from "preact";
import { readCode } from "../rooms/code.ts";
import { NoSuchRoom } from "./join/NoSuchRoom.tsx";
import { RoomPage } from "./room/RoomPage.tsx";
import { goHome, route } from "./session/route.ts";
import { lazy } from "./ui/lazy.tsx";
import { showPage } from "./ui/Page.tsx";
import { useShared } from "./ui/shared.ts";

const Home = lazy(async () => (await import("./home/Home.tsx")).Home);
const Device = lazy(async () => (await import("./device/Device.tsx")).Device);

function App(): JSX.Element {
  const { typed, asScreen, onDevice } = useShared(route);
  if (typed === "") return onDevice ? <Device onExit={goHome} /> : <Home />;
  const code = readCode(typed);
  return code ? (
    <RoomPage key={`${code}${asScreen}`} code={code} asScreen={asScreen} />
  ) : (
    <NoSuchRoom />
  );
}

void showPage(<App />);
