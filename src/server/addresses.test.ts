import { expect, test } from "vitest";
import { isNeighbour, localUrl, reachOf } from "./addresses.ts";
import { banner } from "./banner.ts";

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
const reach = (adapters, kernel = "6.1.0") => reachOf(everywhere, { adapters, kernel });
const reachableUrls = (at, adapters) => reachOf(at, { adapters, kernel: "6.1.0" }).urls;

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

const TUNNEL = { mac: "00:00:00:00:00:00" };
const WSL = "5.15.167.4-microsoft-standard-WSL2";

test.for([
  ["NordLynx", v4("10.5.0.2", TUNNEL)],
  ["nordlynx", v4("10.5.0.2", TUNNEL)],
  ["CloudflareWARP", v4("172.16.0.2", TUNNEL)],
  ["ZeroTier One [8056c2e21c000001]", v4("192.168.192.5")],
  ["feth2486", v4("192.168.192.5")],
  ["Mullvad", v4("10.64.0.2", TUNNEL)],
  ["Meta", v4("198.18.0.1", TUNNEL)],
])("%s comes after the Wi-Fi, and with no Wi-Fi comes with a warning", ([name, addresses]) => {
  const own = `http://${addresses[0].address}:4040`;
  expect(reach({ [name]: addresses, "Wi-Fi": v4("172.20.10.2") })).toEqual({
    urls: ["http://172.20.10.2:4040", own],
  });
  expect(reach({ [name]: addresses })).toEqual({ urls: [own], warning: "virtual" });
});

test("a tunnel that its owner named comes after the Wi-Fi too", () => {
  const { urls } = reach({ office: v4("192.168.2.3", TUNNEL), wlan0: v4("10.0.0.7") });
  expect(urls[0]).toBe("http://10.0.0.7:4040");
});

test("the address that a computer gives itself on an IPv6 network is never offered", () => {
  expect(reach({ en0: v4("192.0.0.2") })).toEqual({ urls: [], warning: "ipv6-only" });
  expect(reach({ en0: v4("192.0.0.2"), en5: v4("192.0.0.9") })).toEqual({
    urls: ["http://192.0.0.9:4040"],
  });
});

test("WSL 2 is out of reach unless its network is mirrored", () => {
  const hyperV = { eth0: v4("172.28.5.9", { mac: "00:15:5d:0a:0b:0c" }) };
  expect(reach({ ...hyperV, docker0: v4("172.17.0.1") }, WSL)).toMatchObject({ warning: "wsl" });
  expect(reach(hyperV, WSL)).toEqual({ urls: [], warning: "wsl" });
  expect(reach({ eth1: v4("192.168.1.20") }, WSL)).toEqual({ urls: ["http://192.168.1.20:4040"] });
  // An ordinary virtual machine may be bridged to the room's network.
  expect(reach(hyperV)).toEqual({ urls: ["http://172.28.5.9:4040"] });
  const forwarded = { ...everywhere, publicUrl: "http://192.168.1.20:4040" };
  expect(reachOf(forwarded, { adapters: hyperV, kernel: WSL })).toEqual({
    urls: [forwarded.publicUrl],
  });
});

test("the terminal gives the warning, and no QR code that cannot work", () => {
  const said = (adapters, kernel?) => banner(everywhere, reach(adapters, kernel), [], false);
  expect(said({ NordLynx: v4("10.5.0.2") })).toMatch(/On phones: +http:\/\/10\.5\.0\.2.*VPN/s);
  expect(said({ en0: v4("192.0.0.2") })).toMatch(/^[^█]*IPv6[^█]*$/);
  expect(said({ eth0: v4("172.28.5.9", { mac: "00:15:5d:00:00:01" }) }, WSL)).toMatch(
    /^[^█]*WSL[^█]*$/,
  );
  expect(said(laptop)).not.toMatch(/cannot|may not/);
});

test("a neighbour is on a private network, and not behind a proxy", () => {
  expect(isNeighbour("192.168.1.9", {})).toBe(true);
  expect(isNeighbour("::ffff:127.0.0.1", {})).toBe(true);
  expect(isNeighbour("203.0.113.5", {})).toBe(false);
  expect(isNeighbour("127.0.0.1", { "x-forwarded-for": "192.168.1.9" })).toBe(false);
});
