// Lets bots play one batch of matches at a time, off the page's thread.
import { playMatches, type Simulation } from "../../games/simulate.ts";

self.onmessage = ({ data }: MessageEvent<Simulation>): void => self.postMessage(playMatches(data));
