/** The most nodes recorded of one depth's tree, and of one part opened by replay. */
export const LIVE_ROWS = 1 << 19;
export const REPLAY_ROWS = 1 << 17;
