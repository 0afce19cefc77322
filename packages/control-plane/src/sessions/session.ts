/** What is fixed at a session's first event, because the agent chooses every later folder. */
export interface Session {
  /** A hash of the host's own id. */
  id: string;
  startFolder: string;
  /** Absent when the session started in home or above it, or on another machine. */
  projectRoot?: string;
  /** It is then stored without its folders. */
  incognito?: boolean;
}
