import type { Meta, StoryObj } from '@storybook/angular-vite';
import type { A2uiMessage } from 'ngx-a2ui';
import { DISABLED_CONTROL } from './support/controls';
import { showMessages } from './support/story-surface';

const CREDIT =
  'From the A2UI project (@a2ui/web_core), by Google, under the Apache 2.0 licence. Any pictures load from the web.';

const files = import.meta.glob<{ description: string; messages: A2uiMessage[] }>('./*.json', {
  base: '../node_modules/@a2ui/web_core/src/v0_9/schemas/catalogs/basic/examples',
  import: 'default',
  eager: true,
  exhaustive: true,
});

function example(id: string): StoryObj {
  const { description, messages } = files[`./${id}.json`];
  return {
    args: { messages },
    render: (args) =>
      showMessages(args['messages'], { disabled: args['disabled'], note: `${description}\n${CREDIT}` }),
  };
}

export default {
  title: 'Showcase/Official examples',
  args: { disabled: false },
  // Some of these skip a heading level, which is the agent's choice and not the renderer's.
  parameters: { a11y: { config: { rules: [{ id: 'heading-order', enabled: false }] } } },
  argTypes: { messages: { control: 'object' }, disabled: DISABLED_CONTROL },
} satisfies Meta;

// Storybook finds stories by reading this file, so each needs an export of its own.
export const AccountBalance = example('account-balance');
export const AdvancedFormValidator = example('advanced-form-validator');
export const CalendarDay = example('calendar-day');
export const ChatMessage = example('chat-message');
export const ChildListTemplate = example('child-list-template');
export const CoffeeOrder = example('coffee-order');
export const ContactCard = example('contact-card');
export const CountdownTimer = example('countdown-timer');
export const CreditCard = example('credit-card');
export const EmailCompose = example('email-compose');
export const EventDetail = example('event-detail');
export const FinancialDataGrid = example('financial-data-grid');
export const FlightStatus = example('flight-status');
export const IncrementalDashboard = example('incremental-dashboard');
export const LiveInvitationBuilder = example('live-invitation-builder');
export const LoginForm = example('login-form');
export const MarkdownText = example('markdown-text');
export const Modal = example('modal');
export const MovieCard = example('movie-card');
export const MusicPlayer = example('music-player');
// This one names components that the basic catalog lacks.
export const NativeGrid = { ...example('native-grid'), tags: ['invalid'] };
export const NotificationPermission = example('notification-permission');
export const PodcastEpisode = example('podcast-episode');
export const ProductCard = example('product-card');
export const PurchaseComplete = example('purchase-complete');
export const RecipeCard = example('recipe-card');
export const RestaurantCard = example('restaurant-card');
export const ScaffoldComplexLayout = example('scaffold-complex-layout');
export const ScaffoldFormattedText = example('scaffold-formatted-text');
export const ScaffoldIncremental = example('scaffold-incremental');
export const ScaffoldInteractiveButton = example('scaffold-interactive-button');
export const ScaffoldRowLayout = example('scaffold-row-layout');
export const ScaffoldSimpleLoginForm = example('scaffold-simple-login-form');
export const ScaffoldSimpleText = example('scaffold-simple-text');
export const ShippingStatus = example('shipping-status');
export const SoftwarePurchase = example('software-purchase');
export const SportsPlayer = example('sports-player');
export const StatsCard = example('stats-card');
export const StepCounter = example('step-counter');
export const TaskCard = example('task-card');
export const TrackList = example('track-list');
export const UserProfile = example('user-profile');
export const WeatherCurrent = example('weather-current');
export const WorkoutSummary = example('workout-summary');
