import { expect, test } from "vitest";
import words from "../../www/languages/en/builder-shell.json";
import { readFolder } from "../../www/src/pages/shell/folder";

test.each([
  ["school.example", "https://school.example/"],
  ["  School.Example/Maths/ ", "https://school.example/Maths/"],
  ["http://school.example/a//", "http://school.example/a/"],
  ["HTTPS:/school.example/a/ionah.js", "https://school.example/a/"],
  ["https//school.example/a/ionah.html?disks=3#kind=hanoi", "https://school.example/a/"],
  ["<https://school.example / year 7/index.html>", "https://school.example/year%207/"],
  ["„school.example/maths“.", "https://school.example/maths/"],
  ["(‘https://school.example/maths’),", "https://school.example/maths/"],
  ["school.example/maths/ionah.html.", "https://school.example/maths/"],
  ["//httpd.example/v1.2", "https://httpd.example/v1.2/"],
  ["school.example:8443\\maths", "https://school.example:8443/maths/"],
])("%s is the folder %s", (typed, folder) => {
  expect(readFolder(typed).href).toBe(folder);
});

test.each([
  ["C:\\Users\\me\\maths", /folder on a computer/],
  ["file:///home/me", /folder on a computer/],
  ["ftp://school.example", /starts with https/],
  ["my school.example", /name of a website/],
  ["maths/towers", /name of a website/],
  ["ionah.js", /name of a website/],
  ["me@school.example", /name of a website/],
  ["school.example/course/view.php?id=7", /a page, not a folder/],
])("%s is no folder: %s", (typed, fault) => {
  expect(words[readFolder(typed)]).toMatch(fault);
});
