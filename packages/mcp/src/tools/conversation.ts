const MAX_CONFIDENCES = 100;
const CONFIDENCE_MS = 24 * 3_600_000;

interface Intent {
  agent_id: string;
  action_type: string;
  declared_goal: string;
}

const keyOf = ({ agent_id, action_type, declared_goal }: Intent) =>
  JSON.stringify([agent_id, action_type, declared_goal]);

/** What one connection remembers from call to call. Over HTTP each request has its own. */
export class Conversation {
  sessionId: string | undefined;
  private readonly confidences = new Map<string, { confidence: number; until: number }>();

  /** A request in the session that it names, or else in the one that was started here. */
  inSession<Fields extends { session_id?: string }>(fields: Fields): Fields {
    return { ...fields, session_id: fields.session_id || this.sessionId };
  }

  /** Keeps the confidence that was stated before an action, for that action's record. */
  noteConfidence(intent: Intent, confidence: number): void {
    this.confidences.delete(keyOf(intent));
    this.confidences.set(keyOf(intent), { confidence, until: Date.now() + CONFIDENCE_MS });
    const [oldest = ''] = this.confidences.keys();
    if (this.confidences.size > MAX_CONFIDENCES) this.confidences.delete(oldest);
  }

  takeConfidence(intent: Intent): number | undefined {
    const noted = this.confidences.get(keyOf(intent));
    this.confidences.delete(keyOf(intent));
    return noted && noted.until > Date.now() ? noted.confidence : undefined;
  }
}
