import { type Fields, fields, messagesIn, paragraphs, records } from '../core/content';
import { news, Tally } from '../core/cumulative';
import type { Chunk } from '../core/reply';

const ACTIVITY = 'a2ui-surface';

/** What has been passed on, or was already history, from one run to the next. */
export class Thread {
  /** The operations of each activity, by message id. */
  readonly activities = new Map<unknown, Tally>();
  readonly toolCallIds = new Set<unknown>();
  readonly messageIds = new Set<unknown>();

  /** Takes note of messages from before a run, which are not to be shown by it. */
  noteHistory(messages: readonly Fields[]): void {
    for (const message of messages) {
      this.messageIds.add(message['id']);
      if (message['role'] === 'tool') this.toolCallIds.add(message['toolCallId']);
      if (message['activityType'] === ACTIVITY && !this.activities.has(message['id']))
        this.activities.set(message['id'], new Tally(operationsOf(message)));
    }
  }
}

/** Reads the events of one run, and passes on each operation once, whichever events carry it. */
export class RunReader {
  private readonly say: (text: string, message: unknown) => void;
  /** The activities that the last event is changing. The client applies an event after it has shown it. */
  private changing: unknown[] = [];
  private readonly painted = new Set<unknown>();
  /** The middleware repeats a tool's result as an activity, so each crosses off what the other has brought. */
  private readonly fromTools = new Tally();
  private readonly fromActivities = new Tally();
  private readonly otherSpeakers = new Set<unknown>();
  /** The assistant's new words in the last history. Their ids may differ from those that they stream under. */
  private unsaid: Fields[] = [];
  private streamed = false;
  private finished = false;
  private failure: string | undefined;
  private uiFailure: string | undefined;

  constructor(
    private readonly thread: Thread,
    private readonly emit: (chunk: Chunk) => void,
  ) {
    this.say = paragraphs(emit);
  }

  /** `messages` are the client's from before the event. */
  read(event: Fields, messages: readonly unknown[]): void {
    this.readActivities(messages);
    this.changing = [];
    const { type, messageId, role } = event;
    if (type === 'TEXT_MESSAGE_START' && role && role !== 'assistant') this.otherSpeakers.add(messageId);
    else if (type === 'TEXT_MESSAGE_CONTENT' && !this.otherSpeakers.has(messageId)) {
      this.streamed = true;
      this.say(String(event['delta']), messageId);
    } else if (type === 'ACTIVITY_SNAPSHOT' || type === 'ACTIVITY_DELTA') this.changing = [messageId];
    else if (type === 'TOOL_CALL_RESULT') this.readResult(event);
    else if (type === 'MESSAGES_SNAPSHOT') this.readHistory(records(event['messages']));
    else if (type === 'RUN_STARTED' || type === 'RUN_FINISHED') this.finished = type === 'RUN_FINISHED';
    else if (type === 'RUN_ERROR') this.failure ??= `The agent failed: ${event['message']}`;
  }

  /** Reads from the client's messages, where it has dealt with `replace` and applied any JSON Patch. */
  readActivities(messages: readonly unknown[]): void {
    for (const id of this.changing) {
      const activity = fields(messages.findLast((message) => fields(message)['id'] === id));
      if (activity['activityType'] !== ACTIVITY) continue;
      const { status, error } = fields(activity['content']);
      if (status === 'failed') this.uiFailure = `The agent could not make its UI: ${error}`;
      const operations = operationsOf(activity);
      if (operations.length === 0) continue;
      const fresh = news(this.thread.activities.get(id) ?? new Tally(), operations);
      this.thread.activities.set(id, new Tally(operations));
      this.painted.add(id);
      this.uiFailure = undefined;
      this.pass(fresh, this.fromActivities, this.fromTools);
    }
  }

  /** Says what only the history had, and throws unless the run came to a good end. */
  end(): void {
    if (!this.streamed) for (const { content, id } of this.unsaid) this.say(String(content), id);
    const failure = this.failure ?? this.uiFailure;
    if (failure) throw new Error(failure);
    if (!this.finished) throw new Error('The connection closed before the run had ended.');
  }

  private readHistory(messages: readonly Fields[]): void {
    const start = messages.findLastIndex(({ role }) => role === 'user') + 1;
    this.thread.noteHistory(messages.slice(0, start));
    this.unsaid = [];
    for (const message of messages.slice(start)) {
      const { role, id, toolCallId, content } = message;
      if (role === 'assistant' && content && !this.thread.messageIds.has(id)) this.unsaid.push(message);
      if (role === 'tool' && !this.thread.toolCallIds.has(toolCallId)) this.readResult(message);
      if (role === 'activity') this.changing.push(id);
    }
  }

  private readResult({ toolCallId, content }: Fields): void {
    this.thread.toolCallIds.add(toolCallId);
    // The middleware has painted this call while its arguments streamed.
    if (this.painted.has(`${ACTIVITY}-${toolCallId}`)) return;
    // In an array, a string is read only as JSON. A page that a tool fetched may quote A2UI without meaning it.
    this.pass(messagesIn([content]), this.fromTools, this.fromActivities);
  }

  private pass(operations: readonly unknown[], own: Tally, other: Tally): void {
    for (const operation of operations) {
      if (other.take(operation)) continue;
      own.add(operation);
      this.emit(operation as Chunk);
    }
  }
}

/** In the form that they have in a tool's result. What is not a message stays, for the tag to report. */
function operationsOf({ content }: Fields): unknown[] {
  return records(fields(content)['a2ui_operations']).flatMap((operation): unknown[] => {
    const messages = messagesIn(operation);
    return messages.length > 0 ? messages : [operation];
  });
}
