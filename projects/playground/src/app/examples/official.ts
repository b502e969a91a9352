import { type Example, type ExampleEntry, toJsonLines } from './example';

// The build serves these files from @a2ui/web_core, which has no index of them.
// prettier-ignore
const IDS = [
  'account-balance', 'advanced-form-validator', 'calendar-day', 'chat-message', 'child-list-template',
  'coffee-order', 'contact-card', 'countdown-timer', 'credit-card', 'email-compose', 'event-detail',
  'financial-data-grid', 'flight-status', 'incremental-dashboard', 'live-invitation-builder',
  'login-form', 'markdown-text', 'modal', 'movie-card', 'music-player', 'native-grid',
  'notification-permission', 'podcast-episode', 'product-card', 'purchase-complete', 'recipe-card',
  'restaurant-card', 'scaffold-complex-layout', 'scaffold-formatted-text', 'scaffold-incremental',
  'scaffold-interactive-button', 'scaffold-row-layout', 'scaffold-simple-login-form',
  'scaffold-simple-text', 'shipping-status', 'software-purchase', 'sports-player', 'stats-card',
  'step-counter', 'task-card', 'track-list', 'user-profile', 'weather-current', 'workout-summary',
];

async function fetchExample(id: string): Promise<Example> {
  const response = await fetch(`examples/${id}.json`);
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  const { description, messages } = await response.json();
  return { description, text: toJsonLines(messages) };
}

function toEntry(name: string, folder = ''): ExampleEntry {
  const title = name[0].toUpperCase() + name.slice(1).replaceAll('-', ' ');
  return {
    id: folder ? `${folder}/${name}` : name,
    title: folder ? `${title} (${folder})` : title,
    credit:
      'From the A2UI project (@a2ui/web_core), by Google, under the Apache 2.0 licence. Any pictures load from the web.',
    load() {
      return fetchExample(this.id);
    },
  };
}

/** The examples of the v0.9 basic catalog. */
export const OFFICIAL_EXAMPLES = IDS.map((name) => toEntry(name));
/** The same in protocol 1.0, which lacks one. */
export const OFFICIAL_EXAMPLES_V1 = IDS.filter((name) => name !== 'native-grid').map((name) =>
  toEntry(name, '1.0'),
);
