// Writes site/ as the ZIP that the first argument names.

import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { zipOf } from "./zip";

const files = readdirSync("site", { recursive: true, encoding: "utf8" })
  .filter((name) => statSync(`site/${name}`).isFile())
  .map((name) => [name, readFileSync(`site/${name}`)]);
writeFileSync(String(process.argv[2]), zipOf("ionah", Object.fromEntries(files)));
