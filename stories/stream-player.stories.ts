import type { Meta, StoryObj } from '@storybook/angular-vite';
import { renderA2uiSurface } from 'ngx-a2ui/agent';
import { BOOKING } from './support/booking';
import { StreamPlayer } from './support/stream-player';

const [create, components, data] = renderA2uiSurface(BOOKING).messages;

export default {
  title: 'Showcase/Stream player',
  args: { speed: 600, paused: false, messages: [create, data, components] },
  argTypes: {
    speed: { control: { type: 'range', min: 20, max: 2000, step: 20 }, description: 'Characters a second.' },
    paused: { control: 'boolean' },
    messages: { control: 'object', description: 'What the agent writes.' },
  },
  render: (props) => ({
    moduleMetadata: { imports: [StreamPlayer] },
    template: `<story-stream-player [messages]="messages" [speed]="speed" [paused]="paused" />`,
    props,
  }),
} satisfies Meta;

export const Playing: StoryObj = {};
export const StepByStep: StoryObj = { args: { paused: true } };
