/** One student's hand-in, in memory, whatever it arrived as. */

export interface SubmittedFile {
  /** Relative, with `/` between folders. */
  path: string;
  bytes: Uint8Array;
}

export interface Submission {
  id: string;
  /** Sorted by path: archives unpacked, junk and wrapper folders gone, the newest of any copies. */
  files: SubmittedFile[];
  /** What the reader of the report should know: copies passed over, the commit graded. */
  notes: string[];
  late: boolean;
  /** Of the files' paths and contents. */
  fingerprint: string;
}
