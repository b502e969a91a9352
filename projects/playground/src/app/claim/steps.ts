import { component, type ComponentDefinition } from 'ngx-a2ui/protocol';

export const SURFACE_ID = 'claim';
/** The invoice that the scripted server has already paid. */
export const PAID_INVOICE = 'INV-1001';

/** One screen of the flow. Every step binds to the same data model, so Back loses nothing. */
export interface Step {
  readonly title: string;
  /** What the agent says as it shows the step. */
  readonly says: string;
  readonly components: readonly ComponentDefinition[];
}

const check = (call: string, path: string, message: string, args = {}) =>
  ({ condition: { call, args: { value: { path }, ...args } }, message }) as const;
const format = (value: string) => ({ call: 'formatString', args: { value } }) as const;

function buttons(step: string, label: string, name: string, hasBack: boolean): ComponentDefinition[] {
  const [next, back] = [`${step}-next`, `${step}-back`];
  const children = hasBack ? [back, next] : [next];
  return [
    component(`${step}-buttons`, 'Row', { children, justify: hasBack ? 'spaceBetween' : 'end' }),
    component(next, 'Button', { variant: 'primary', child: `${next}-label`, action: { event: { name } } }),
    component(`${next}-label`, 'Text', { text: label }),
    ...(hasBack
      ? [
          component(back, 'Button', { child: `${back}-label`, action: { event: { name: 'back' } } }),
          component(`${back}-label`, 'Text', { text: 'Back' }),
        ]
      : []),
  ];
}

function step(
  id: string,
  title: string,
  says: string,
  body: ComponentDefinition[],
  footer: ComponentDefinition[] = [],
): Step {
  const children = [`${id}-title`, ...[...body, ...footer.slice(0, 1)].map((child) => child.id)];
  const components = [
    component('root', 'Card', { child: id }),
    component(id, 'Column', { children }),
    component(`${id}-title`, 'Text', { text: title, variant: 'h3' }),
    ...body,
    ...footer,
  ];
  return { title, says, components };
}

/** The three steps, and then the receipt. */
export const STEPS: readonly Step[] = [
  step(
    'incident',
    'Step 1 of 3: What happened',
    'I can take your claim in three steps. First, what happened?',
    [
      component('kind', 'ChoicePicker', {
        label: 'Kind of damage',
        displayStyle: 'chips',
        options: ['Water', 'Fire', 'Theft'].map((label) => ({ label, value: label })),
        value: { path: '/kind' },
        checks: [check('required', '/kind', 'Choose the kind of damage.')],
      }),
      component('story', 'TextField', {
        label: 'Description',
        variant: 'longText',
        value: { path: '/story' },
        checks: [check('required', '/story', 'Describe what happened.')],
      }),
    ],
    buttons('incident', 'Next', 'next', false),
  ),
  step(
    'cost',
    'Step 2 of 3: The cost',
    'Now the repair bill, and where I can reach you.',
    [
      component('invoice', 'TextField', {
        label: 'Invoice number',
        value: { path: '/invoice' },
        checks: [check('required', '/invoice', 'Enter the invoice number.')],
      }),
      component('hint', 'Text', {
        text: `Try ${PAID_INVOICE} to see the server refuse it.`,
        variant: 'caption',
      }),
      component('amount', 'TextField', {
        label: 'Amount in euros',
        variant: 'number',
        value: { path: '/amount' },
        checks: [
          check('required', '/amount', 'Enter the amount.'),
          check('numeric', '/amount', 'Enter an amount from 1 to 50,000.', { min: 1, max: 50_000 }),
        ],
      }),
      component('email', 'TextField', {
        label: 'Email',
        value: { path: '/email' },
        checks: [
          check('required', '/email', 'Enter your email address.'),
          check('email', '/email', 'That is not an email address.'),
        ],
      }),
    ],
    buttons('cost', 'Next', 'next', true),
  ),
  step(
    'review',
    'Step 3 of 3: Review',
    'Nearly there. Is this right?',
    [
      component('summary', 'Text', {
        text: format(
          "**${/kind/0}**, ${formatCurrency(value: ${/amount}, currency: 'EUR')} on invoice ${/invoice}",
        ),
      }),
      component('recap', 'Text', { text: { path: '/story' } }),
      component('confirmed', 'CheckBox', {
        label: 'These details are true',
        value: { path: '/confirmed' },
        checks: [check('required', '/confirmed', 'Confirm the details to send the claim.')],
      }),
    ],
    buttons('review', 'Send the claim', 'submit', true),
  ),
  step('receipt', 'Claim received', 'Thank you. Your claim is with us.', [
    component('thanks', 'Text', {
      text: format('It is filed under policy **${/policy}**. We will write to ${/email}.'),
    }),
  ]),
];
