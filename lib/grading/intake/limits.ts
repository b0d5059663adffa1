/** How much one submission may hold. Junk, such as `node_modules`, does not count. */

export const MB = 1024 * 1024;

export const LIMITS = {
  /** Files, once zips are unpacked. */
  files: 1000,
  /** All files together, once zips are unpacked. */
  bytes: 50 * MB,
  /** One source file. */
  sourceBytes: 1 * MB,
  /** Folders inside folders. */
  folderDepth: 20,
  /** The characters of a path inside a zip or a commit. */
  pathLength: 1000,
  /** Zips inside zips, counting the one handed in. */
  zipDepth: 3,
  /** A submission's zips as they are packed, junk and all. */
  zipBytes: 200 * MB,
  /** The entries of one zip or repository, junk and all. A class's download is a zip too. */
  entries: 200_000,
  /** A git repository's history, when it is read. */
  historyBytes: 200 * MB,
} as const;
