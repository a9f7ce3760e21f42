import type { Command } from "commander";
import { type Settings, SHARE_MB } from "../server/settings.ts";
import {
  addLocationFlags,
  filled,
  flag,
  onOrOff,
  positive,
  proxies,
  webAddress,
  whole,
} from "./flags.ts";

/** Under the ten seconds that Docker allows. Nothing is lost by not waiting: moves are stored. */
const STOP_WITHIN_MS = 8000;
/** Over a year, so that a room outlasts the gap between two New Years, lunar ones too. */
const KEPT_ROOM_DAYS = 400;
const KEPT_ROOMS_SHOWN = 5;

const port = whole(0, 65_535);
const days = (text: string): number => (text === "forever" ? Infinity : positive(36_500)(text));

export function addServe(program: Command): void {
  const command = program
    .command("serve")
    .description("host rooms (the default command)")
    .addOption(flag("--port <number>", "the port; 0 picks a free one", port).default(4040))
    .addOption(flag("--host <address>", "the address to listen on", filled).default("0.0.0.0"));
  const options = [
    flag("--public-url <url>", "the address for links and QR codes, behind a proxy", webAddress),
    flag("--trust-proxy <list>", "the proxies whose X-Forwarded-For is believed", proxies),
    flag("--keep-days <days>", "how long an unused room is kept, or forever", days).default(30),
    flag("--kept-room-days <days>", "the same, for a room that its host keeps", days).default(
      KEPT_ROOM_DAYS,
    ),
    flag(
      "--idle-minutes <minutes>",
      "how long an empty room stays in memory",
      positive(1440),
    ).default(10),
    flag("--share-mb <mb>", "what one address may store in a day", positive(1e6)).default(SHARE_MB),
    flag("--max-rooms <number>", "the most rooms in memory", whole(1, 1_000_000)).default(10_000),
    flag("--rate-limits <on|off>", "off is for load tests", onOrOff).default(true, "on"),
    flag("--metrics-port <number>", "serve Prometheus metrics on this port", port),
    flag("--metrics-host <address>", "the address for metrics", filled).default("127.0.0.1"),
    flag("--log-level <level>", "how much to log").choices([
      "debug",
      "info",
      "warn",
      "error",
      "silent",
    ]),
    flag("--pace <factor>", "a factor on beats and bots' delays, for tests", positive(100)).default(
      1,
    ),
  ];
  addLocationFlags(command);
  for (const option of options) command.addOption(option);
  command.action(serve);
}

async function serve(settings: Settings): Promise<void> {
  const [{ startServer }, { createLog }, { banner }, { reachOf }] = await Promise.all([
    import("../server/index.ts"),
    import("../server/log.ts"),
    import("../server/banner.ts"),
    import("../server/addresses.ts"),
  ]);
  const log = createLog(settings.logLevel, process.stderr.isTTY === true);
  const server = await startServer(settings, log);

  let isStopping = false;
  async function stop(signal: string): Promise<void> {
    // Ctrl+C under npm arrives twice: from the terminal, and passed on.
    if (isStopping) return;
    isStopping = true;
    log.info({ signal }, "Stopping");
    setTimeout(() => process.exit(1), STOP_WITHIN_MS);
    await server.close();
    process.exit(0);
  }
  process.on("SIGTERM", stop).on("SIGINT", stop);
  // Node's own report would print the error's message, which may quote a secret.
  process.on("uncaughtException", (err) => {
    log.fatal({ err }, "Parlour has crashed. Start it again, and games will carry on");
    process.exit(1);
  });

  const { port, metricsPort } = server;
  log.info({ port, metricsPort, store: settings.database ? "postgres" : "sqlite" }, "Serving");
  const inColour = process.stdout.isTTY === true && process.stdout.hasColors();
  // A code lets anyone in, so a public site's stay out of whatever collects its output.
  const isAtHome = !settings.publicUrl && !settings.database;
  const kept = isAtHome ? await server.latestKept(KEPT_ROOMS_SHOWN) : [];
  const at = { ...settings, port };
  console.log(banner(at, reachOf(at), kept, inColour));
}
