// The forms in which hand-ins reach a teacher. LibreOffice 7.4 saved the files in data/inbox.

import { readFileSync } from "node:fs";
import { strFromU8, unzipSync, zipSync } from "fflate";
import { afterEach, expect, test, vi } from "vitest";
import { findCodes } from "../../www/src/coursework/format/code.ts";
import { openDesk } from "../support/desk.js";
import { codeOf, handIn, lockedZip, textFile, zipOf } from "../support/hand-ins.js";
import { attached, mail, multipart, part } from "../support/mail.js";

afterEach(() => vi.unstubAllGlobals());

const saved = (name) =>
  textFile(name, readFileSync(new URL(`../data/inbox/${name}`, import.meta.url)));
const photo = (size = 200_000) => new Uint8Array(size);

async function given(...files) {
  const { desk, deliver, names } = openDesk();
  await deliver(...files);
  const problems = desk.problems.map(({ source, fault }) => `${source}: ${fault}`);
  return { names: names(), problems, count: desk.taken?.count, refused: desk.refused };
}

const only = (...names) => ({ names, problems: [], count: names.length });

const ada = handIn("Ada");
const asHtml = `<p>${ada.replace(/.{50}/g, "$&<wbr><o:p></o:p>").replaceAll("+", "&#43;")}</p>`;

test.each([
  ["a base64 body", part("text/plain", ada)],
  ["HTML alone", part("text/html", asHtml)],
  [
    "text, HTML and the file, which are one hand-in",
    multipart(
      "mixed",
      multipart("alternative", part("text/plain", ada), part("text/html", asHtml)),
      attached("ada.txt", ada),
    ),
  ],
  [
    "the file beside a greeting, the quoted task and a photo",
    multipart(
      "mixed",
      part("text/plain", `Hello!\n> ${codeOf({}, "ASSIGNMENT")}`),
      attached("ada.txt", ada),
      attached("me.jpg", photo()),
    ),
  ],
  ["a document", multipart("mixed", attached("ada.odt", saved("two-pages.odt").buffer))],
  ["a forwarded mail", multipart("mixed", part("message/rfc822", part("text/plain", ada)))],
  [
    "a code without its ending, and the whole file",
    multipart("mixed", part("text/plain", ada.slice(0, -13)), attached("ada.txt", ada)),
  ],
])("a mail is read that has %s", async (_, body) => {
  expect(await given(mail(body))).toEqual(only("Ada"));
});

test.each([
  ["note.txt", "Sorry", "noHandIn"],
  ["screen.png", photo(), "media"],
  ["task.html", "<ionah-assignment></ionah-assignment>", "assignmentItself"],
])("a mail with only %s gets one notice", async (name, content, fault) => {
  const body = multipart("mixed", part("text/plain", "Here."), attached(name, content));
  expect((await given(mail(body))).problems).toEqual([`mail.eml: ${fault}`]);
});

test("a code that crosses a page is whole", async () => {
  const odt = saved("two-pages.odt");
  expect(strFromU8(unzipSync(odt.buffer)["content.xml"])).toMatch(
    /IONAH-.*<text:soft-page-break\/>.*\.END/s,
  );
  expect(await given(odt)).toEqual(only("Ada"));
  expect(await given(saved("two-pages.docx"))).toEqual(only("Ada"));
});

test.each(["form.xlsx", "form.ods"])("%s gives its hand-ins and no warning", async (name) => {
  expect(await given(saved(name))).toEqual(only("Ada", "Ben", "Jörg"));
});

const [front, back] = [ada.slice(0, 99), ada.slice(99)];

test.each([
  ["word/document.xml", `<w:t>${front}</w:t><w:del><w:delText>x</w:delText></w:del>${back}`],
  ["content.xml", `${front}<office:annotation>Well done</office:annotation>${back}`],
  ["xl/worksheets/sheet1.xml", `<is><t>${front}_x000D_\n${back}</t></is>`],
])("what an editor puts into a code in %s is no part of it", async (member, xml) => {
  expect(await given(zipOf("file", { [member]: xml, "other.xml": "" }))).toEqual(only("Ada"));
});

test("photos are named, and do not count against the limit", async () => {
  const photos = Array.from({ length: 15 }, (_, i) => [`Ben/${i}.JPG`, photo(3_500_000)]);
  const members = { ...Object.fromEntries(photos), "small.jpg": Buffer.from(ada) };
  const zip = textFile("class.zip", zipSync(members, { level: 0 }));
  expect(await given(zip)).toEqual({
    ...only("Ada"),
    problems: photos.map(([name]) => `class.zip/${name}: media`),
  });
});

test("a locked ZIP gets one notice, and costs no other file", async () => {
  expect(await given(lockedZip(5000), textFile("a", ada))).toEqual({
    ...only("Ada"),
    problems: ["locked.zip: locked"],
  });
});

test("a member that unpacks to more than it says costs no other member", async () => {
  const zip = zipOf("class.zip", { liar: " ".repeat(100_000), ada });
  zip.buffer.writeUInt32LE(10, zip.buffer.indexOf("PK\x01\x02") + 24);
  expect(await given(zip)).toEqual({ ...only("Ada"), problems: ["class.zip/liar: unreadable"] });
});

/** A ZIP whose first member says that it has this size. */
function claiming(size, name, members) {
  const zip = zipOf(name, members);
  zip.buffer.writeUInt32LE(size, zip.buffer.indexOf("PK\x01\x02") + 24);
  return zip;
}

test("wrappers past their limit are refused before they are unpacked", async () => {
  const zip = claiming(499_999_999, "class.zip", { "inner.zip": "x" });
  expect((await given(zip)).refused).toBe("wrapperBytes");
});

test("a member that alone is past a limit is named, and the rest are read", async () => {
  const files = [
    claiming(50_000_001, "class.zip", { ben: "x", ada }),
    claiming(500_000_001, "more.zip", { "inner.zip": "x" }),
    claiming(50_000_001, "cy.odt", { "content.xml": "x" }),
  ];
  const problems = ["class.zip/ben", "more.zip/inner.zip", "cy.odt"];
  expect(await given(...files)).toEqual({
    ...only("Ada"),
    problems: problems.map((source) => `${source}: oversized`),
  });
});

test("codes that inflate count against the delivery, though none is read", async () => {
  const inflating = codeOf(" ".repeat(4_100_000));
  expect((await given(textFile("a", inflating.repeat(500)))).refused).toBe("bytes");
});

test("the search gives up on a text of nothing but heads", async () => {
  const heads = "IONAH-HANDIN.".repeat(20_000);
  expect(findCodes("HANDIN", heads)).toHaveLength(10_000);
  expect((await given(textFile("a", heads))).refused).toBe("handIns");
});

test("a quoted code is whole wherever a long text is cut into pieces", () => {
  const quoted = ada.replace(/.{20}/g, "$&=20\r\nJK> ");
  for (let lead = 65_480; lead < 65_540; lead++)
    expect(findCodes("HANDIN", ".".repeat(lead) + quoted)).toMatchObject([{ whole: true }]);
});

test("markup that is nested without end is a named problem", async () => {
  const { problems } = await given(textFile("a.html", "<b>".repeat(100_000)));
  expect(problems).toEqual(["a.html: unreadable"]);
});
