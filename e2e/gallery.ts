import type { Page } from '@playwright/test';
import { renderA2uiSurface } from 'ngx-a2ui/agent';
import { examples, examplesV1 } from '../test/examples';
import { Tag } from './fixtures';

/** Gives each example a surface id of its own, so that all fit on one page. */
const together = (list): object[] =>
  list.flatMap(({ messages }, index) =>
    JSON.parse(JSON.stringify(messages), (key, value) => (key === 'surfaceId' ? `s${index}` : value)),
  );

/** Every official example of each version, and how many surfaces that makes. */
export const galleries = {
  'v0.9': { messages: together(examples), count: examples.length },
  '1.0': { messages: together(examplesV1), count: examplesV1.length },
};

const options = ['Bike', 'Bus', 'Train'];
const rooms = Array.from({ length: 20 }, (_, index) => `Room ${index + 1}`);

/** The form tool's form with every type of field. All but the slider fail until they are answered. */
export const form = renderA2uiSurface({
  title: 'Plan your visit',
  intro: 'Tell us **when** you are coming. See the [house rules](https://example.com).',
  summary_items: [
    { label: 'Site', value: 'Oslo' },
    { label: 'Nights', value: '2' },
    { label: 'Rate', value: 'Flexible' },
  ],
  fields: [
    { id: 'name', label: 'Name', type: 'text', help: 'As in your passport.' },
    { id: 'email', label: 'Email', type: 'email' },
    { id: 'notes', label: 'Is there anything else that we should know before you arrive?', type: 'longtext' },
    { id: 'travel', label: 'Travel', type: 'choice', options, help: 'The bus stops at the gate.' },
    { id: 'back', label: 'Way back', type: 'multichoice', options },
    { id: 'room', label: 'Room', type: 'choice', options: rooms },
    { id: 'guests', label: 'Guests', type: 'slider', min: 1, max: 8, default: 3 },
    { id: 'born', label: 'Date of birth', type: 'date' },
    { id: 'arrival', label: 'Arrival', type: 'datetime' },
    { id: 'terms', label: 'I accept the terms', type: 'checkbox', help: 'You can cancel at any time.' },
  ].map((field) => ({ ...field, required: true })),
}).messages;

const PICTURE =
  '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="600" style="background: teal"></svg>';

/** Answers about half of the remote images, so that both pictures and their fallbacks show. */
const servePictures = (page: Page) =>
  page.route(
    (url) => url.protocol === 'https:' && url.href.length % 2 === 0,
    (route) =>
      route.request().resourceType() === 'image'
        ? route.fulfill({ contentType: 'image/svg+xml', body: PICTURE })
        : route.fallback(),
  );

/** A lazy image loads or gives way to its fallback only when a scroll comes near, and that moves the page. */
const loadImages = (page: Page) =>
  page.waitForFunction(() => {
    for (const image of document.images) image.loading = 'eager';
    return [...document.images].every(({ complete, naturalWidth }) => complete && naturalWidth);
  });

/** Opens the test page with one of the two catalogs, and shows some messages with all their images. */
export async function show(page: Page, catalog: string, ...messages: object[]) {
  await servePictures(page);
  await page.goto(`/test-page/browser/${catalog === 'Material' ? '?material' : ''}`);
  await page.waitForFunction('window.testPage');
  const tag = new Tag(page);
  await tag.send(...messages);
  await loadImages(page);
  return tag;
}

/** By how many pixels the page or a card is too narrow for its content. */
export const overflow = (page: Page) =>
  page.evaluate(() =>
    Math.max(
      ...[...document.querySelectorAll('html, .a2ui-card, mat-card')].map(
        (each) => each.scrollWidth - each.clientWidth,
      ),
    ),
  );
