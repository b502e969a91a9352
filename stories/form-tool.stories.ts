import type { Args, Meta, StoryObj } from '@storybook/angular-vite';
import { renderA2uiSurface, renderA2uiSurfaceTool } from 'ngx-a2ui/agent';
import { BOOKING } from './support/booking';
import { DISABLED_CONTROL } from './support/controls';
import { showMessages } from './support/story-surface';

const controls = Object.entries(renderA2uiSurfaceTool.inputSchema.shape).map(([name, { description }]) => [
  name,
  { description, control: ['fields', 'summary_items'].includes(name) ? 'object' : 'text' },
]);

export default {
  title: 'Showcase/Form tool',
  args: { ...BOOKING, disabled: false },
  argTypes: { ...Object.fromEntries(controls), disabled: DISABLED_CONTROL },
  render: ({ disabled, ...call }: Args) => {
    try {
      const note =
        'This is what renderA2uiSurface makes of the arguments under Controls. Edit the fields there.';
      return showMessages(renderA2uiSurface(call).messages, { disabled, note });
    } catch (error) {
      return {
        template: `
          <div class="story-stack">
            <p class="story-problem">{{ refusal }}</p>
            <p class="story-note">The tool throws this for the model to read. Correct the fields under Controls.</p>
          </div>`,
        props: { refusal: (error as Error).message },
      };
    }
  },
} satisfies Meta;

export const Default: StoryObj = {};
export const Invalid: StoryObj = {
  args: {
    fields: [
      { id: 'seating', label: 'Seating', type: 'choice' },
      { id: 'guests', label: 'Guests', type: 'slider', min: 12, max: 1 },
    ],
  },
};
