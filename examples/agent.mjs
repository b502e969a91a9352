// An agent for `httpAgent` that needs no model: it answers any prompt with a form. Run it with `npm run agent`.
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { renderA2uiSurface } from 'ngx-a2ui/agent';

const LOCAL_PAGE = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;
let forms = 0;

/** A model would choose these arguments, by calling `renderA2uiSurfaceTool`. */
const form = (args) => renderA2uiSurface({ surface_id: `form-${++forms}`, ...args }).messages;

/** Words for the user, and messages for the tag. */
function answer({ prompt, message }) {
  if (message?.error) return [`Noted: ${message.error.code}. A model would now correct its UI.`];
  if (!message?.action) {
    const fields = [
      { id: 'name', label: 'Name', type: 'text', required: true },
      { id: 'guests', label: 'Guests', type: 'slider', min: 1, max: 8, default: 2 },
      { id: 'seat', label: 'Seating', type: 'choice', options: ['Inside', 'Terrace'], default: 'Inside' },
    ];
    const summary_items = prompt ? [{ label: 'You asked', value: prompt }] : [];
    return ['I can book you a table.', ...form({ title: 'Book a table', summary_items, fields })];
  }
  const { surfaceId, context } = message.action;
  const done = { version: 'v0.9', deleteSurface: { surfaceId } };
  if (!context.name) return [done, ...answer({})];
  const summary_items = [
    { label: 'Guests', value: context.guests },
    { label: 'Seating', value: context.seat },
  ];
  const title = `Booked for ${context.name}`;
  return [
    'That is booked.',
    done,
    ...form({ title, summary_items, fields: [], submit_label: 'Book another' }),
  ];
}

const server = createServer(async (request, response) => {
  const { origin } = request.headers;
  if (origin && !LOCAL_PAGE.test(origin))
    return response.writeHead(403).end('Only local pages may call this agent.');
  response.setHeader('access-control-allow-origin', origin ?? '*');
  response.setHeader('access-control-allow-headers', 'content-type');
  if (request.method === 'OPTIONS') return response.writeHead(204).end();
  if (request.method !== 'POST') return response.writeHead(405).end('POST {"prompt": "…"} here.');
  try {
    const reply = answer(await json(request));
    response.writeHead(200, { 'content-type': 'text/plain; charset=utf-8' });
    for (const part of reply) response.write(`${typeof part === 'string' ? part : JSON.stringify(part)}\n`);
    response.end();
  } catch (error) {
    response.writeHead(400).end(error.message);
  }
});

server.listen(Number(process.env.PORT ?? 8787), '127.0.0.1', () =>
  console.log(`The agent is at http://127.0.0.1:${server.address().port}`),
);
