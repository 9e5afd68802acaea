const MIB = 1024 * 1024;

export const MAX_ROW_BYTES = 64 * MIB;
export const ROW_TOO_LARGE = `the row is larger than ${MAX_ROW_BYTES / MIB} MiB`;

/** What a JSON log may hold before its list of samples. */
export const MAX_HEADER_BYTES = 16 * MIB;

/** Text packs some 5 to 1 and a looping model 100 to 1; gzip can do no better than about 1,000 to 1. */
export const MAX_EXPANSION = 500;
/** So little is unpacked whatever the ratio. */
export const FREE_EXPANSION_BYTES = 256 * MIB;

/** A Parquet row group is unpacked whole, and so is an archive or a Parquet file that comes through a pipe. */
export const MAX_HELD_BYTES = 1024 * MIB;
