import { builderPage } from "./builder";
import { classicScript } from "./bundle";
import { extraScript, type Files, inlined, read } from "./files";

export async function stationFiles(dist: Files): Promise<Files> {
  const script = await extraScript("station", ["figures"]);
  const page = inlined(await read("www/station.html"), {
    ...dist,
    ...script,
    "station-page.js": await classicScript("www/src/pages/station/main.ts"),
  });
  const builder = await builderPage({
    name: "station-builder",
    runs: ["ionah-figures.js", "ionah-station.js"],
    carries: { "station.html": page, "ionah.html": dist["ionah.html"] ?? "" },
  });
  return { ...script, "station.html": page, ...builder };
}
