import { type Fields, fields, isA2uiType, messagesIn, paragraphs, records } from '../core/content';
import { news, Tally } from '../core/cumulative';
import type { Chunk } from '../core/reply';
import { isFromUser, type Part, readEvent, readParts, readState } from './wire';

const WAITING = ['input-required', 'auth-required'];
const FAILED = ['failed', 'rejected', 'canceled'];

/** What has been passed on of one artifact. */
interface Artifact {
  text: string;
  readonly data: unknown[];
  readonly turn: object;
}

/** What lasts from one turn to the next. */
export class Conversation {
  /** The task that waits for the user. Naming one that has ended is an error. */
  taskId: string | undefined;
  readonly messageIds = new Set<unknown>();
  readonly artifacts = new Map<string, Artifact>();

  constructor(public contextId: string | undefined) {}
}

/** Reads the events of one reply, and passes on each part once, however often the agent repeats it. */
export class ReplyReader {
  private readonly say: (text: string, message: unknown) => void;
  private whole = false;
  private failure: string | undefined;

  constructor(
    private readonly conversation: Conversation,
    private readonly requestId: string,
    private readonly emit: (chunk: Chunk) => void,
  ) {
    this.say = paragraphs(emit);
  }

  read(raw: unknown): void {
    const event = readEvent(raw);
    const { kind, contextId } = event;
    const taskId = String(event[kind === 'task' ? 'id' : 'taskId'] ?? '');
    if (contextId) this.conversation.contextId = String(contextId);
    if (kind === 'message') {
      this.readMessage(event);
      this.whole = true;
    } else if (kind === 'artifact-update') {
      this.readArtifact(taskId, fields(event['artifact']), event['append'] ? 'append' : 'replace');
    } else if (kind === 'task' || kind === 'status-update') this.readTask(taskId, event);
  }

  /** Throws unless the reply came to a good end. */
  end(): void {
    if (this.failure) throw new Error(this.failure);
    if (!this.whole) throw new Error('The connection closed before the task had ended.');
  }

  private readTask(taskId: string, task: Fields): void {
    const status = fields(task['status']);
    const [state, message] = [readState(status), fields(status['message'])];
    const failed = FAILED.includes(state);
    const why = readParts(message).flatMap(({ text }) => text ?? []);
    this.failure = failed ? [`The agent's task ended as "${state}"`, ...why].join(': ') : undefined;
    this.whole = task['final'] === true || state === 'completed' || WAITING.includes(state);
    if (WAITING.includes(state)) this.conversation.taskId = taskId;
    else if (this.conversation.taskId === taskId) this.conversation.taskId = undefined;
    if (failed) return;

    // An agent that does not stream has this turn's earlier messages only in the history, after the request.
    const history = records(task['history']);
    const request = history.findIndex(({ messageId }) => messageId === this.requestId);
    if (request >= 0) history.slice(request + 1).forEach((each) => this.readMessage(each));
    for (const artifact of records(task['artifacts'])) this.readArtifact(taskId, artifact, 'repeat');
    this.readMessage(message);
  }

  private readMessage(message: Fields): void {
    const { messageIds } = this.conversation;
    const { messageId } = message;
    if (isFromUser(message) || messageIds.has(messageId)) return;
    if (messageId) messageIds.add(messageId);
    for (const part of readParts(message)) {
      if (isProse(part)) this.say(part.text, message);
      else uiOf(part).forEach(this.emit);
    }
  }

  private readArtifact(taskId: string, artifact: Fields, how: 'append' | 'replace' | 'repeat'): void {
    const { artifacts } = this.conversation;
    const key = `${taskId} ${artifact['artifactId']}`;
    let known = artifacts.get(key);
    // What an earlier turn showed under this id is not a part of its replacement.
    if (!known || (how === 'replace' && known.turn !== this)) known = { text: '', data: [], turn: this };
    const parts = readParts(artifact);
    const text = parts.map((part) => (isProse(part) ? part.text : '')).join('');
    const data = parts.flatMap((part) => (isProse(part) ? [] : uiOf(part)));
    if (how === 'append') {
      this.say(text, key);
      data.forEach(this.emit);
      known.text += text;
      known.data.push(...data);
      artifacts.set(key, known);
    } else {
      if (text.startsWith(known.text)) this.say(text.slice(known.text.length), key);
      else if (how === 'replace') this.say(text, artifact);
      (news(new Tally(known.data), data) as Chunk[]).forEach((chunk) => this.emit(chunk));
      artifacts.set(key, { text, data, turn: known.turn });
    }
  }
}

/** A text part that is declared as JSON is data, perhaps for some other client. */
function isProse(part: Part): part is Part & { text: string } {
  return part.text !== undefined && !part.types.includes('application/json');
}

/** What a part that is not prose has for the tag. Some agents leave out the MIME type. */
function uiOf({ text, data = text, types }: Part): Chunk[] {
  if (!types.some(isA2uiType) || data == null) return messagesIn(data);
  // Declared A2UI goes to the tag as it is, so that whatever is wrong with it is reported.
  const list = fields(data)['value'] ?? data;
  return Array.isArray(list)
    ? list.filter((item) => item != null)
    : [typeof data === 'string' ? `${data}\n` : data];
}
