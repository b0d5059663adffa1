import { assertEquals } from "@std/assert";
import { docxText, htmlText, rtfText } from "../../../lib/grading/checks/written/markup.ts";

Deno.test("htmlText numbers a list, and decodes entities after dropping tags", () => {
  const html =
    "<head><title>x</title></head><ol><li><p>a &lt;b&gt;</p></li><li>caf&#233;</li></ol>";
  assertEquals(htmlText(html), "1. a <b>\n2. café");
});

Deno.test("docxText joins runs, and leaves out deleted text", () => {
  const xml = "<w:p><w:r><w:t>Sco</w:t></w:r><w:delText>no</w:delText><w:t>pe</w:t></w:p><w:p>" +
    "<w:t>a &amp; b</w:t></w:p>";
  assertEquals(docxText(xml), "Scope\na & b");
});

Deno.test("rtfText reads what TextEdit and WordPad write", () => {
  const rtf = String.raw`{\rtf1\ansi{\fonttbl\f0 Helvetica;}{\*\generator x;}
\f0\fs24 caf\'e9 {\b is}\par \u8730?2 \{a\}\
end}`;
  assertEquals(rtfText(rtf), "café is\n√2 {a}\nend");
});
