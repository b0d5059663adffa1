import { assertEquals } from "@std/assert";
import { decodeText, encodingOf } from "../../../lib/grading/intake/text.ts";
import { bytesOf, latin1, utf16 } from "../../support/hand_ins.ts";

Deno.test("decodeText reads every usual encoding and line end alike", () => {
  const text = "// Zoë\nlet n = 1;\n";
  for (const end of ["\n", "\r\n", "\r", "\r\r\n"]) {
    const plain = text.replaceAll("\n", end);
    const forms = [plain, `\ufeff${plain}`].flatMap((form) => [
      bytesOf(form),
      utf16(form),
      utf16(form, false),
    ]);
    for (const bytes of [...forms, latin1(plain)]) assertEquals(decodeText(bytes), text);
  }
});

Deno.test("decodeText reads Windows's quotation marks, and an empty file", () => {
  assertEquals(decodeText(new Uint8Array([0x93, 0x80, 0x94])), "“€”");
  assertEquals(decodeText(new Uint8Array()), "");
});

Deno.test("encodingOf names no encoding in which the text would be another", () => {
  const forms = [bytesOf("\ufeffZoë"), utf16("\ufeffЯна"), utf16("Zoë", false), latin1("Zoë")];
  assertEquals(forms.map(encodingOf), ["utf-8", "utf-16le", "utf-16be", "windows-1252"]);
  assertEquals(encodingOf(utf16("Name: Яна")), undefined);
});
