// The web folder where the files will live, as a teacher types it.

import { bare } from "../../kit/address/read";

export type AddressFault = "addressLocal" | "addressNotWeb" | "addressUnreadable" | "addressIsPage";

const LOCAL_PATH = /^(file:|[a-z]:[\\/]|\\\\|~|\/(?!\/))/i;
const WEB_SCHEME = /^(https?)(?:\s*:\s*\/*|\/\/)\s*/i;
const HOST = /^(localhost|\[.+\]|[\w-]+(\.[\w-]+)+\.?)$/;
const FILE_NAME = /\/[^/]*\.(html?|m?js|php|aspx?)\/?$/i;

/** The folder, with its closing slash, or what is wrong. */
export function readFolder(typed: string): URL | AddressFault {
  const text = bare(typed);
  if (LOCAL_PATH.test(text)) return "addressLocal";
  const scheme = WEB_SCHEME.exec(text)?.[1] ?? "https";
  const rest = text.replace(WEB_SCHEME, "").replace(/\s*\/\s*/g, "/");
  if (/^[a-z]+:\/\//i.test(rest)) return "addressNotWeb";
  let url: URL;
  try {
    url = new URL(`${scheme}://${rest}`);
  } catch {
    return "addressUnreadable";
  }
  const isSite = HOST.test(url.hostname) && !FILE_NAME.test(`/${url.hostname}`);
  if (url.username || !isSite) return "addressUnreadable";
  // A learning platform or a shared drive names its pages in the query, and has no such folder.
  if (url.search && !/\/ionah\.(html|js)$/.test(url.pathname)) return "addressIsPage";
  return new URL(url.origin + url.pathname.replace(FILE_NAME, "").replace(/\/*$/, "/"));
}

/** With no address given, a builder on the web uses the files beside it. */
export function folderFor(typed = ""): URL | AddressFault | undefined {
  if (typed.trim()) return readFolder(typed);
  return location.protocol.startsWith("http") ? new URL(".", location.href) : undefined;
}

export const isThisComputer = ({ hostname }: { hostname: string }): boolean =>
  /^(localhost|127\.[\d.]+|\[::1\]|)$/.test(hostname);
