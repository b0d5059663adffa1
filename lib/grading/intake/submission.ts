/** One student's hand-in, in memory, whatever it arrived as. */

export interface SubmittedFile {
  /** Relative, with `/` between folders. */
  path: string;
  bytes: Uint8Array;
}

/** A source that was passed over for a newer copy. */
export interface OlderCopy extends SubmittedFile {
  /** The path of that copy. */
  newer: string;
}

export interface Submission {
  id: string;
  /** Sorted by path: archives unpacked, junk and wrapper folders gone, the newest of any copies. */
  files: SubmittedFile[];
  /** Tried only where the newest cannot be graded. The copies of one file are newest first. */
  olderCopies?: OlderCopy[];
  /** What the reader of the report should know: copies passed over, the commit graded. */
  notes: string[];
  late: boolean;
  /** Of the files' paths and contents. */
  fingerprint: string;
}
