/** Lists a zip, and inflates one entry at a time, never past the size that it declares. */

import { Buffer } from "node:buffer";
import { crc32, inflateRawSync } from "node:zlib";
// @ts-types="@types/yauzl"
import yauzl from "yauzl";
import { messageOf, UsageError } from "../core/errors.ts";
import { type Entry, pathWithin } from "./entry.ts";
import { LIMITS } from "./limits.ts";

/** Bytes that can be read at any place, in memory or on disk. */
export interface ByteSource {
  size: number;
  slice(start: number, length: number): Uint8Array;
}

export function bytesInMemory(bytes: Uint8Array): ByteSource {
  return { size: bytes.length, slice: (start, length) => bytes.subarray(start, start + length) };
}

export function bytesOnDisk(path: string): ByteSource {
  const { size } = Deno.statSync(path);
  return {
    size,
    slice(start: number, length: number): Uint8Array {
      using file = Deno.openSync(path);
      file.seekSync(start, Deno.SeekMode.Start);
      const bytes = new Uint8Array(Math.max(0, Math.min(length, size - start)));
      let filled = 0;
      while (filled < bytes.length) {
        const count = file.readSync(bytes.subarray(filled));
        if (count === null) break;
        filled += count;
      }
      return bytes.subarray(0, filled);
    },
  };
}

/** Serves the library's many small reads of the zip's directory from one block at a time. */
class DirectoryReader extends yauzl.RandomAccessReader {
  #start = 0;
  #block: Uint8Array = new Uint8Array();

  constructor(readonly source: ByteSource) {
    super();
  }

  override read(
    buffer: Buffer,
    offset: number,
    length: number,
    position: number,
    done: (error: Error | null, count?: number) => void,
  ): void {
    if (position < this.#start || position + length > this.#start + this.#block.length) {
      this.#start = position;
      this.#block = this.source.slice(position, Math.max(length, 65536));
    }
    const bytes = this.#block.subarray(position - this.#start, position - this.#start + length);
    buffer.set(bytes, offset);
    queueMicrotask(() => done(null, bytes.length));
  }
}

const STORED = 0;
const DEFLATED = 8;
const UTF8_FLAG = 0x800;

/** macOS and Linux write UTF-8 names without saying so. Windows writes code page 437. */
function nameOf({ fileNameRaw, generalPurposeBitFlag, extraFields }: yauzl.Entry): string {
  let flags = generalPurposeBitFlag;
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(fileNameRaw);
    flags |= UTF8_FLAG;
  } catch {
    // Not UTF-8, so the flag stands.
  }
  return yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false).normalize("NFC");
}

function toEntry(source: ByteSource, name: string, listed: yauzl.Entry): Entry {
  const { compressedSize, compressionMethod: method, uncompressedSize: size, crc32: sum } = listed;
  const offset = listed.relativeOffsetOfLocalHeader;
  const path = pathWithin(name);
  const refusal = path === null
    ? `The zip entry ${name} points outside its folder.`
    : listed.isEncrypted()
    ? `${name} is in a zip that needs a password.`
    : method !== STORED && method !== DEFLATED
    ? `${name} is packed by a method (${method}) that cannot be read. Zip it again.`
    : undefined;
  return {
    // A path that climbs is kept as written, so that a class's zip shows whose it is.
    path: name.split("/").includes("..") ? name : path ?? name,
    size,
    modified: listed.getLastModDate().getTime() || 0,
    isLink: (listed.externalFileAttributes >>> 16 & 0o170000) === 0o120000,
    refusal,
    read(): Uint8Array {
      try {
        if (compressedSize > size * 1.2 + 1024) throw new Error("its sizes disagree");
        const header = Buffer.from(source.slice(offset, 30));
        const start = offset + 30 + header.readUInt16LE(26) + header.readUInt16LE(28);
        const packed = source.slice(start, compressedSize);
        const bytes = method === STORED || size === 0
          ? packed.subarray(0, size)
          : inflateRawSync(packed, { maxOutputLength: size, chunkSize: size + 64 });
        if (bytes.length !== size || crc32(bytes) !== sum) throw new Error("its checksum is wrong");
        return new Uint8Array(bytes);
      } catch (error) {
        const cause = error instanceof RangeError ? "its size is not as stated" : messageOf(error);
        throw new UsageError(`The zip is corrupt: ${name} cannot be unpacked (${cause}).`);
      }
    },
  };
}

/** The files of a zip, none of them read yet. `label` names it in errors. */
export function zipEntries(
  source: ByteSource,
  label: string,
  markFolders = false,
): Promise<Entry[]> {
  return new Promise((resolve, reject) => {
    const corrupt = (error: unknown): void =>
      reject(
        new UsageError(
          `${label} is corrupt, or is not a zip (${messageOf(error).split(/\.(?: |$)/)[0]}).`,
        ),
      );
    const options = { lazyEntries: true, decodeStrings: false, autoClose: false };
    const reader = new DirectoryReader(source);
    yauzl.fromRandomAccessReader(reader, source.size, options, (error, zip) => {
      if (error) return corrupt(error);
      if (zip.entryCount > LIMITS.entries) {
        const message = `${label} has more than ${LIMITS.entries} entries, which is the limit.`;
        return reject(new UsageError(message));
      }
      const entries: Entry[] = [];
      zip.on("error", corrupt).on("end", () => resolve(entries));
      zip.on("entry", (listed: yauzl.Entry) => {
        try {
          const name = nameOf(listed);
          if (!name.endsWith("/")) entries.push(toEntry(source, name, listed));
          // A file that is always left out keeps an empty folder in the listing.
          else if (markFolders) entries.push(toEntry(source, `${name}.DS_Store`, listed));
          zip.readEntry();
        } catch (error) {
          corrupt(error);
        }
      });
      zip.readEntry();
    });
  });
}
