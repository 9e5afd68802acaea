export const DEFAULT_SECONDS = 10;

/** The interpreter's own memory, past which the code sees an allocation fail. */
export const HEAP_MB = 512;

/** The whole process, which also holds the runtime and the files that the code keeps in memory. */
export const PROCESS_MB = 1280;

/** Most of the 8 MB that a main thread has. With Node's default, a cached function overflows at 400 calls deep. */
export const STACK_KB = 7000;

export const OUTPUT_CHARACTERS = 1_000_000;

/** The time to load a runtime, which no job is charged for. It only ends a hang. */
export const START_SECONDS = 180;
