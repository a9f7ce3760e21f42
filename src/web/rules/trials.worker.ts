// Lets bots play one batch of games at a time, off the page's thread.
import { playGames, type Simulation } from "../../games/simulate.ts";

self.onmessage = ({ data }: MessageEvent<Simulation>): void => self.postMessage(playGames(data));
