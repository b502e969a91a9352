import { CdkStepper, CdkStepperModule } from '@angular/cdk/stepper';
import { JsonPipe, NgTemplateOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, signal } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { FormControl, FormGroup, FormsModule, ReactiveFormsModule } from '@angular/forms';
import { disabled, form, FormField, submit } from '@angular/forms/signals';
import { By } from '@angular/platform-browser';
import { provideRouter, Router } from '@angular/router';
import { RouterTestingHarness } from '@angular/router/testing';
import { within } from '@testing-library/dom';
import userEvent from '@testing-library/user-event';
import { A2uiSurface, createA2uiStore } from 'ngx-a2ui';
import { a2uiChecks, A2uiSurfaceControl } from 'ngx-a2ui/forms';
import { Subject } from 'rxjs';
import { bind, check, column, create, field, update, write } from '../../../test/render';

const required = (path, message) => ({ checks: [check('required', { value: bind(path) }, message)] });
const agentData = { name: '', city: 'Oslo', extra: { code: '' } };
const reply = [
  create(),
  update([
    {
      id: 'root',
      component: 'Tabs',
      tabs: [
        { title: 'Main', child: 'main' },
        { title: 'More', child: 'code' },
      ],
    },
    column('main', ['name', 'city']),
    field('name', 'Name', '/name', required('/name', 'Name needed')),
    field('city', 'City', '/city'),
    field('code', 'Code', '/extra/code', required('/extra/code', 'Code needed')),
  ]),
  write('/', agentData),
];

@Component({
  selector: 'test-stepper',
  imports: [NgTemplateOutlet],
  providers: [{ provide: CdkStepper, useExisting: Stepper }],
  template: '<ng-container [ngTemplateOutlet]="selected.content" />',
})
class Stepper extends CdkStepper {}

function defineHost(template, members) {
  @Component({
    imports: [
      A2uiSurface,
      A2uiSurfaceControl,
      ReactiveFormsModule,
      FormsModule,
      FormField,
      JsonPipe,
      CdkStepperModule,
      Stepper,
    ],
    changeDetection: ChangeDetectionStrategy.OnPush,
    template: '',
  })
  class Host {
    stream = new Subject();
    constructor() {
      Object.assign(this, members());
    }
  }
  TestBed.overrideTemplate(Host, template);
  return Host;
}

async function renderHost(template, members) {
  const fixture = TestBed.createComponent(defineHost(template, members));
  const stable = () => fixture.whenStable();
  await stable();
  const page = within(fixture.nativeElement);
  const host = fixture.componentInstance as never as Record<string, never>;
  const send = async (...chunks) => (chunks.forEach((chunk) => host.stream.next(chunk)), stable());
  const input = (label) => page.getByLabelText<HTMLInputElement>(label);
  return {
    ...page,
    host,
    fixture,
    stable,
    send,
    input,
    user: userEvent.setup({ advanceTimers: stable, delay: 0 }),
  };
}

async function renderReactive(initial = null, options = {}) {
  const control = new FormControl(initial, options);
  const group = new FormGroup({ details: control });
  const problems = [];
  const page = await renderHost(
    `<output>{{ group.value | json }} {{ group.status }}</output>
     <form [formGroup]="group"><a2ui-surface [stream]="stream" formControlName="details" (problem)="problems.push($event)" /></form>`,
    () => ({ group, problems }),
  );
  return { ...page, control, group, problems };
}

describe('reactive forms', () => {
  it('is invalid until its surface has arrived, and then takes its data without becoming dirty', async () => {
    const { control, send, getByText } = await renderReactive();
    expect(control.errors).toEqual({ a2uiPending: true });
    await send(create(), update([column('root', ['name'])]));
    expect(control.errors).toEqual({ a2uiPending: true });
    await send(reply.slice(1));
    expect([control.value, control.dirty, control.touched]).toEqual([agentData, false, false]);
    expect(control.errors).toEqual({ '/name': ['Name needed'], '/extra/code': ['Code needed'] });
    expect(getByText(/Oslo.*INVALID/s).localName).toBe('output');
  });

  it('gives one new, structurally shared value for each key', async () => {
    const { control, send, user, input } = await renderReactive();
    await send(reply);
    const values = [control.value];
    control.valueChanges.subscribe((value) => values.push(value));
    await user.type(input('Name'), 'Al');
    expect(values.map(({ name }) => name)).toEqual(['', 'A', 'Al']);
    expect(values[2].extra).toBe(values[0].extra);
    expect([control.dirty, control.touched]).toEqual([true, false]);
    await user.tab();
    await send(write('/extra/code', 'K'));
    expect([control.touched, control.valid]).toEqual([true, true]);
  });

  it('takes setValue, also from a valueChanges handler', async () => {
    const { control, send, user, input, stable } = await renderReactive();
    await send(reply);
    control.setValue({ name: 'Ada', extra: { code: 'K' } });
    expect([control.value, control.valid, control.dirty]).toEqual([
      { name: 'Ada', extra: { code: 'K' } },
      true,
      false,
    ]);
    await stable();
    expect([input('Name').value, input('City').value]).toEqual(['Ada', '']);
    control.valueChanges.subscribe((value) =>
      control.setValue({ ...value, name: value.name.replace(/\d/g, '') }, { emitEvent: false }),
    );
    await user.type(input('Name'), '1m2');
    expect([input('Name').value, control.value.name]).toEqual(['Adam', 'Adam']);
  });

  it("resets to the agent's latest data, untouched", async () => {
    const { control, group, send, user, input, stable, queryByText } = await renderReactive();
    await send(reply);
    await user.type(input('Name'), 'Ada');
    await send(write('/city', 'Bergen'));
    group.markAllAsTouched();
    group.reset();
    expect([group.value.details, control.dirty]).toEqual([{ ...agentData, city: 'Bergen' }, false]);
    await stable();
    expect([input('Name').value, queryByText('Name needed')]).toEqual(['', null]);
  });

  it('shows every message on markAllAsTouched, even when it is touched already', async () => {
    const { group, send, user, input, stable, queryByText } = await renderReactive();
    await send(reply);
    await user.type(input('City'), '{Tab}');
    expect(queryByText('Name needed')).toBeNull();
    group.markAllAsTouched();
    await stable();
    expect(queryByText('Name needed')).not.toBeNull();
  });

  it('disables and enables its fields', async () => {
    const { control, send, input, stable } = await renderReactive();
    await send(reply);
    control.disable();
    await send(write('/city', 'Bergen'));
    expect([input('Name').disabled, control.value.city]).toEqual([true, 'Bergen']);
    control.enable();
    await stable();
    expect([input('Name').disabled, control.valid]).toEqual([false, false]);
  });

  it.each([
    ['at once', (send) => send(reply)],
    [
      'piece by piece',
      async (send) => {
        for (const message of reply) await send(message);
      },
    ],
  ])('prefills a surface that arrives %s', async (_, deliver) => {
    const { control, send, input } = await renderReactive({ name: 'Ada' });
    await deliver(send);
    expect([input('Name').value, control.value, control.dirty]).toEqual([
      'Ada',
      { ...agentData, name: 'Ada' },
      false,
    ]);
  });

  it('waits for blur with updateOn', async () => {
    const { control, send, user, input } = await renderReactive(null, { updateOn: 'blur' });
    await send(reply);
    await user.type(input('Name'), 'Ada');
    expect(control.value.name).toBe('');
    await user.tab();
    expect(control.value.name).toBe('Ada');
  });

  it('asks for a surfaceId when there are several surfaces', async () => {
    const { control, send, problems } = await renderReactive();
    await send(reply, create({}, 'other'));
    expect([control.valid, problems]).toEqual([
      false,
      [expect.objectContaining({ message: expect.stringContaining('[surfaceId]') })],
    ]);
  });

  it('follows edits in another tag, and leaves the store alone when its own is created again', async () => {
    const [store, control, shown] = [createA2uiStore(), new FormControl(null), signal(true)];
    store.apply(reply);
    const { user, getAllByLabelText, stable } = await renderHost(
      `<a2ui-surface [store]="store" /> @if (shown()) { <a2ui-surface [store]="store" [formControl]="control" /> }`,
      () => ({ store, control, shown }),
    );
    await user.type(getAllByLabelText('Name')[0], 'Ada');
    expect([control.value.name, control.dirty]).toEqual(['Ada', true]);
    shown.set(false);
    await stable();
    store.apply(write('/city', 'Bergen'));
    shown.set(true);
    await stable();
    expect(control.value).toEqual({ ...agentData, name: 'Ada', city: 'Bergen' });
  });

  it("resets a nonNullable control to the agent's data with its default", async () => {
    const { control, send, user, input } = await renderReactive({ name: 'Ada' }, { nonNullable: true });
    await send(reply);
    await user.type(input('City'), '!');
    control.reset();
    expect(control.value).toEqual({ ...agentData, name: 'Ada' });
  });

  it('takes its own value back after that was changed in place', async () => {
    const { control, send, input, stable } = await renderReactive();
    await send(reply);
    control.value.extra.code = 'K';
    control.setValue(control.value);
    await stable();
    expect([input('Code').value, control.errors]).toEqual(['K', { '/name': ['Name needed'] }]);
  });

  it('emits nothing for a silent setValue or reset, also in a nested group', async () => {
    const { control, group, send, stable } = await renderReactive();
    const outer = new FormGroup({ group });
    await send(reply);
    const heard = jest.fn();
    outer.valueChanges.subscribe(heard);
    control.setValue({ name: 'Ada' }, { emitEvent: false });
    await stable();
    outer.reset(undefined, { emitEvent: false });
    await stable();
    expect([heard.mock.calls, outer.value]).toEqual([[], { group: { details: agentData } }]);
  });

  it('gives its value to a control that is disabled from the start', async () => {
    const { control, send, input } = await renderReactive({ value: null, disabled: true });
    await send(reply);
    expect([control.value, input('Name').disabled]).toEqual([agentData, true]);
  });

  it('shows the value of a control that takes the place of another, and leaves that one alone', async () => {
    const [first, second] = [new FormControl(null), new FormControl({ name: 'Grace' })];
    const control = signal<FormControl>(first);
    const { send, user, input, stable } = await renderHost(
      '<a2ui-surface [stream]="stream" [formControl]="control()" />',
      () => ({ control }),
    );
    await send(reply);
    await user.type(input('City'), '!');
    control.set(second);
    await stable();
    expect([first.value, second.value]).toEqual([
      { ...agentData, city: 'Oslo!' },
      { ...agentData, name: 'Grace' },
    ]);
    control.set(first);
    await stable();
    expect([input('Name').value, input('City').value]).toEqual(['', 'Oslo!']);
  });

  it('keeps the input of each store when control and store change together', async () => {
    const pages = [0, 1].map(() => ({ store: createA2uiStore(), control: new FormControl(null) }));
    pages.forEach(({ store }) => store.apply(reply));
    pages[1].store.surface('s').prefill({ name: 'Grace' });
    const page = signal(pages[0]);
    const { user, input, stable } = await renderHost(
      '<a2ui-surface [store]="page().store" [formControl]="page().control" />',
      () => ({ page }),
    );
    await user.type(input('Name'), 'Ada');
    for (const next of [pages[1], pages[0]]) {
      page.set(next);
      await stable();
    }
    expect([input('Name').value, ...pages.map(({ control }) => control.value.name)]).toEqual([
      'Ada',
      'Ada',
      'Grace',
    ]);
  });

  it('shows no other message for a field that is left, when two tags have one control', async () => {
    const store = createA2uiStore();
    store.apply(reply);
    const { user, getAllByLabelText, queryAllByText } = await renderHost(
      '<a2ui-surface [store]="store" [formControl]="control" />'.repeat(2),
      () => ({ store, control: new FormControl(null) }),
    );
    await user.type(getAllByLabelText('City')[0], '{Tab}');
    expect(queryAllByText('Name needed')).toEqual([]);
  });

  it('takes a restored draft, and stays pristine', async () => {
    const [saved, store, control] = [createA2uiStore(), createA2uiStore(), new FormControl({ name: 'Host' })];
    saved.apply(reply);
    saved.surface('s').prefill({ name: 'Ada' });
    store.restore(saved.snapshot());
    await renderHost('<a2ui-surface [store]="store" [formControl]="control" />', () => ({ store, control }));
    expect([control.value.name, control.dirty]).toEqual(['Ada', false]);
  });

  it('holds a linear stepper until it is valid', async () => {
    const { fixture, send } = await renderHost(
      `<test-stepper linear>
         <cdk-step [stepControl]="control"><a2ui-surface [stream]="stream" [formControl]="control" /></cdk-step>
         <cdk-step>Done</cdk-step>
       </test-stepper>`,
      () => ({ control: new FormControl(null) }),
    );
    const stepper = fixture.debugElement.query(By.directive(Stepper)).componentInstance;
    const next = () => (stepper.next(), stepper.selectedIndex);
    expect(next()).toBe(0);
    await send(reply);
    expect(next()).toBe(0);
    await send(write('/', { name: 'Ada', extra: { code: 'K' } }));
    expect(next()).toBe(1);
  });

  it("lets a route guard tell the user's work from the agent's", async () => {
    const Page = defineHost('<a2ui-surface [messages]="reply" [formControl]="control" />', () => ({
      reply,
      control: new FormControl(null),
    }));
    const routes = [
      { path: 'form', component: Page, canDeactivate: [(page) => page.control.pristine] },
      { path: 'away', children: [] },
    ];
    TestBed.configureTestingModule({ providers: [provideRouter(routes)] });
    const harness = await RouterTestingHarness.create('/form');
    await harness.fixture.whenStable();
    expect(await TestBed.inject(Router).navigateByUrl('/away')).toBe(true);
    await harness.navigateByUrl('/form');
    await userEvent.type(within(harness.routeNativeElement).getByLabelText('Name'), 'A');
    expect(await TestBed.inject(Router).navigateByUrl('/away')).toBe(false);
  });
});

describe.each([
  ['alone', '<a2ui-surface [messages]="reply" [(ngModel)]="value" #model="ngModel" />'],
  [
    'in a form',
    '<form><a2ui-surface [messages]="reply" name="details" [(ngModel)]="value" #model="ngModel" /></form>',
  ],
])('ngModel %s', (_, template) => {
  it.each([
    [null, ''],
    [{ name: 'Ada' }, 'Ada'],
  ])('starts from %j and follows both sides', async (initial, name) => {
    const value = signal(initial);
    const { fixture, user, input, stable } = await renderHost(template, () => ({ reply, value }));
    const { model } = fixture.debugElement.query(By.directive(A2uiSurface)).references;
    expect([value(), model.dirty, model.valid]).toEqual([{ ...agentData, name }, false, false]);
    await user.type(input('Name'), '!');
    expect([value().name, model.dirty]).toEqual([`${name}!`, true]);
    value.set({ name: 'Grace', extra: { code: 'K' } });
    await stable();
    expect([input('Name').value, model.valid]).toEqual(['Grace', true]);
    model.reset();
    await stable();
    expect(value()).toEqual(agentData);
  });
});

describe('signal forms', () => {
  const render = async (details) => {
    const [model, locked] = [signal({ details }), signal(false)];
    const page = await renderHost('<a2ui-surface [stream]="stream" [formField]="claim.details" />', () => ({
      claim: form(model, (path) => (a2uiChecks(path.details), disabled(path.details, locked))),
    }));
    return { ...page, model, locked, claim: page.host.claim as never as ReturnType<typeof form> };
  };

  it('gets value and validity, and is made dirty only by the user', async () => {
    const { model, claim, send, user, input } = await render({ name: 'Ada' });
    expect(claim.details().errors()).toEqual([expect.objectContaining({ kind: 'a2uiPending' })]);
    await send(reply);
    expect([model().details, claim().dirty()]).toEqual([{ ...agentData, name: 'Ada' }, false]);
    expect(claim.details().errors()).toEqual([
      expect.objectContaining({ kind: 'a2ui', pointer: '/extra/code', message: 'Code needed' }),
    ]);
    await user.type(input('Code'), 'K');
    expect([model().details.extra.code, claim().dirty(), claim().valid()]).toEqual(['K', true, true]);
  });

  it('shows the messages on submit, and follows set, reset and disabled', async () => {
    const { model, claim, locked, send, user, input, stable, queryByText } = await render(null);
    await send(reply);
    await user.type(input('City'), '!{Tab}');
    expect(queryByText('Name needed')).toBeNull();
    await submit(claim, async () => undefined);
    await stable();
    expect(queryByText('Name needed')).not.toBeNull();
    claim().reset({ details: null });
    await stable();
    expect([model().details, queryByText('Name needed')]).toEqual([agentData, null]);
    model.set({ details: { name: 'Grace' } });
    locked.set(true);
    await stable();
    expect([input('Name').value, input('Name').disabled]).toEqual(['Grace', true]);
  });
});
