import { expect, test } from "vitest";
import { isNeighbour, localUrl, reachableUrls } from "./addresses.ts";

const v4 = (address, more = {}) => [
  { address, family: "IPv4", internal: false, mac: "3c:22:fb:00:00:01", ...more },
];
const laptop = {
  lo: v4("127.0.0.1", { internal: true }),
  docker0: v4("172.17.0.1"),
  "Ethernet 2": v4("192.168.56.1", { mac: "0a:00:27:00:00:05" }),
  "vEthernet (WSL)": v4("172.28.0.1"),
  en5: v4("169.254.3.4"),
  eth0: v4("10.0.0.7"),
  "Wi-Fi": [...v4("fe80::1", { family: "IPv6" }), ...v4("192.168.1.20")],
};
const everywhere = { host: "0.0.0.0", port: 4040 };

test("home networks come first and virtual adapters last", () => {
  expect(reachableUrls(everywhere, laptop)).toEqual(
    ["192.168.1.20", "10.0.0.7", "192.168.56.1", "172.17.0.1", "172.28.0.1"].map(
      (host) => `http://${host}:4040`,
    ),
  );
});

test("only an address that is listened on, or the public one, is offered", () => {
  expect(reachableUrls({ host: "10.0.0.7", port: 80 }, laptop)).toEqual(["http://10.0.0.7:80"]);
  expect(reachableUrls({ host: "127.0.0.1", port: 80 }, laptop)).toEqual([]);
  expect(reachableUrls({ ...everywhere, publicUrl: "https://a.test" }, laptop)).toEqual([
    "https://a.test",
  ]);
  expect(localUrl(everywhere)).toBe("http://localhost:4040");
  expect(localUrl({ host: "::1", port: 1 })).toBe("http://[::1]:1");
});

test("a neighbour is on a private network, and not behind a proxy", () => {
  expect(isNeighbour("192.168.1.9", {})).toBe(true);
  expect(isNeighbour("::ffff:127.0.0.1", {})).toBe(true);
  expect(isNeighbour("203.0.113.5", {})).toBe(false);
  expect(isNeighbour("127.0.0.1", { "x-forwarded-for": "192.168.1.9" })).toBe(false);
});
