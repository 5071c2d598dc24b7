import { classicScript } from "./bundle";
import { extraScript, type Files, inlined, read } from "./files";

export async function labFiles(dist: Files): Promise<Files> {
  return {
    ...(await extraScript("lab")),
    "lab.html": inlined(await read("www/lab.html"), {
      ...dist,
      "lab-page.js": await classicScript("www/src/pages/lab/main.ts"),
    }),
  };
}
