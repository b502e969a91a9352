import { type A2uiMessage, createSurface, updateComponents, updateDataModel } from 'ngx-a2ui/protocol';
import { concatMap, from, map, type Observable, timer } from 'rxjs';
import { PAID_INVOICE, STEPS, SURFACE_ID } from './steps';

const CHUNK_MS = 25;
const CHUNKS = /.{1,120}/gs;

/** The value of the host's form. */
export interface ClaimValue {
  policy: string;
  details: Record<string, unknown> | null;
}

/** The agent's answer to one turn. */
export interface Reply {
  /** Prose and messages, in chunks, as a model would write them. */
  readonly stream: Observable<string>;
  /** The step that shows once the stream has ended. */
  readonly step: number;
  /** What the server refused, by JSON Pointer. */
  readonly errors?: Record<string, string>;
}

function write(prose: string, messages: readonly A2uiMessage[] = []): Observable<string> {
  const lines = messages.map((message) => `\n${JSON.stringify(message)}`).join('');
  const chunks = [...prose.split(/(?= )/), ...(lines.match(CHUNKS) ?? [])];
  return from(chunks).pipe(concatMap((chunk) => timer(CHUNK_MS).pipe(map(() => chunk))));
}

function show(step: number, says: string, ...first: A2uiMessage[]): Reply {
  return { step, stream: write(says, [...first, updateComponents(SURFACE_ID, STEPS[step].components)]) };
}

/** The scripted agent's first turn. */
export function greet(): Reply {
  return show(0, STEPS[0].says, createSurface(SURFACE_ID, { sendDataModel: true }));
}

/** The scripted agent's answer to the action `name`, sent from `step`. */
export function answer(name: string, step: number, { policy, details }: ClaimValue): Reply {
  if (name === 'back') return show(step - 1, 'Of course. What you entered is still there.');
  if (step === 1 && String(details?.['invoice']).trim().toUpperCase() === PAID_INVOICE) {
    const errors = { '/invoice': 'This invoice has already been claimed.' };
    return { step, errors, stream: write('Our records refuse that invoice. Could you check its number?') };
  }
  const data = name === 'submit' ? [updateDataModel(SURFACE_ID, '/policy', policy)] : [];
  return show(step + 1, STEPS[step + 1].says, ...data);
}
