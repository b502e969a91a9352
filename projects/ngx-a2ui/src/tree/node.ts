import { computed, type Signal, untracked, type WritableSignal } from '@angular/core';
import {
  type A2uiChild,
  type A2uiFunction,
  type A2uiLimits,
  type A2uiProblemCode,
  describeError,
  type EvaluationContext,
  type Evaluator,
  type FunctionCall,
  type Path,
  toBoolean,
  toText,
} from 'ngx-a2ui/protocol/internal';
import type { A2uiComponent } from '../catalog/define';
import type { CatalogIndex } from '../catalog/lookup';
import type { Cell } from '../data/cell';
import type { Instance } from '../data/instance';
import { isEqual } from '../data/json';
import type { A2uiLabels } from '../labels';
import type { A2uiComponentHooks, A2uiNode, A2uiNotice } from '../render/node-api';
import type { Part } from '../render/part';
import type { Answer } from '../outbound/agent-calls';
import type { Slot } from '../store/slot';
import type { Surface } from '../store/surface';
import type { Blueprint } from './blueprint';
import { alignBranches, type Branch, growBranch } from './branch';
import { BAD_INPUT, type Failure, findShownErrors, judge, OWN_VALUE, PASSED, type Verdict } from './checks';
import type { ChildRef, Planned } from './child-ref';
import { readProp } from './props';
import { isSpeaker, speakFrom } from './speaker';
import { Trace } from './trace';
import type { Tree } from './tree';

const NONE: readonly never[] = [];

/** One component in one template row. There are many, so it holds little and makes the rest on demand. */
export class Node implements A2uiNode, A2uiChild, EvaluationContext {
  declare readonly ɵchild: true;
  view: Part | undefined;
  hooks: A2uiComponentHooks | undefined;
  /** Its view has asked for its accessible name, and so puts that in place itself. */
  namesItself = false;
  /** Where it stood in its branch when that last had it. */
  position = 0;
  private branches: readonly Branch[] = NONE;
  private kept: Map<string, Signal<unknown>> | undefined;
  private judged: Signal<Verdict> | undefined;
  private shownErrors: readonly string[] = NONE;
  private last: Blueprint | undefined;
  private elementId: string | undefined;

  constructor(
    readonly tree: Tree,
    readonly parent: Node | undefined,
    /** A node never changes its type: another one takes its place. */
    readonly planned: Planned,
    /** The template item that relative paths start from. */
    readonly scope: Cell,
  ) {}

  get slot(): Slot {
    return this.planned.slot;
  }
  /** Undefined for a placeholder. */
  get type(): A2uiComponent | undefined {
    return this.planned.type;
  }
  get id(): string {
    return this.slot.id;
  }
  get surface(): Surface {
    return this.tree.surface;
  }
  get domId(): string {
    return (this.elementId ??= this.tree.host?.createId(this) ?? '');
  }
  get labels(): A2uiLabels {
    return this.surface.settings.labels;
  }
  get limits(): A2uiLimits {
    return this.surface.settings.limits;
  }
  get locale(): string {
    return this.surface.settings.locale;
  }
  get timeZone(): string | undefined {
    return this.surface.settings.environment.timeZone;
  }
  get onServer(): boolean {
    return this.tree.host?.views.onServer ?? false;
  }
  // eslint-disable-next-line @typescript-eslint/class-literal-property-style -- a field would cost every node
  get pressed(): boolean {
    return false;
  }

  /** Once the component is gone or has another type, the last one stands until the parent replaces this node. */
  blueprint(): Blueprint | undefined {
    const current = this.slot.blueprint();
    return current && current.type === this.type ? (this.last = current) : this.last;
  }

  isFor(planned: Planned, scope: Cell): boolean {
    return this.planned === planned && this.scope === scope;
  }

  createChild(planned: Planned, scope: Cell): Node {
    return new Node(this.tree, this, planned, scope);
  }

  /** The children through one reference, as the same array while they stay the same. */
  childrenOf(ref: ChildRef): readonly Node[] {
    if (this.branches[ref.index]?.key !== ref.key)
      this.branches = alignBranches(this.branches, this.blueprint()?.refs ?? [ref]);
    const branch = this.branches[ref.index];
    const plan = ref.plan().shown;
    const rows = ref.path && plan.length > 0 ? this.cellAt(ref.path).rows() : undefined;
    if (branch.plan !== plan || branch.rows !== rows) growBranch(this, branch, plan, rows);
    return branch.nodes;
  }

  /** The children through its first prop that has any. */
  content(): readonly Node[] {
    const ref = this.blueprint()?.refs[0];
    return ref ? this.childrenOf(ref) : NONE;
  }

  /** The value of a prop, converted to its declared kind. */
  prop(name: string): unknown {
    const blueprint = this.blueprint();
    const given = this.givenProp(blueprint, name);
    if (!blueprint?.valueProp || blueprint.bindings[name] || !(name in blueprint.bindings)) return given;
    const local = this.instance().local(name)();
    return local && isEqual(local.over, given) ? local.value : given;
  }

  /** The user's write to a two-way prop. */
  setProp(name: string, value: unknown): void {
    const blueprint = this.blueprint();
    if (!blueprint || this.disabled()) return;
    speakFrom(this);
    const path = blueprint.bindings[name];
    const cell = path && this.cellAt(path);
    if (cell) this.surface.edit(cell, value, this.slot);
    else {
      this.surface.model.markUsed(this.scope);
      this.instance()
        .local(name)
        .set({ value, over: this.givenProp(blueprint, name) });
    }
    this.surface.state.edited(cell);
  }

  /** The cell that this field edits, if it is bound. */
  fieldCell(): Cell | undefined {
    const blueprint = this.blueprint();
    const path = blueprint?.valueProp && blueprint.bindings[blueprint.valueProp];
    return path ? this.cellAt(path) : undefined;
  }

  fieldValue(): unknown {
    const name = this.blueprint()?.valueProp;
    return name && this.prop(name);
  }

  verdict(): Verdict {
    const blueprint = this.blueprint();
    if (!blueprint?.valueProp && !blueprint?.checks.length) return PASSED;
    return (this.judged ??= computed(() => judge(this)))();
  }

  failures(): readonly Failure[] {
    return this.verdict().failures;
  }

  notices(): readonly A2uiNotice[] {
    const { notices } = this.verdict();
    return notices.length > 0 && (this.touched() || !this.blueprint()?.valueProp) ? notices : NONE;
  }

  touched(): boolean {
    return this.instance().touched();
  }

  announces(): boolean {
    return isSpeaker(this);
  }

  touch(): void {
    speakFrom(this);
    this.surface.model.markUsed(this.scope);
    this.instance().touched.set(true);
  }

  leave(event?: FocusEvent): void {
    if (event && !this.tree.host?.views.focus.isLeaving(event)) return;
    this.touch();
    this.surface.state.interactions.next('leave');
  }

  setBadInput(bad: boolean): void {
    this.state(BAD_INPUT, false).set(bad);
  }

  invalid(): boolean {
    return this.failures().length > 0;
  }

  errors(): readonly string[] {
    if (!this.invalid()) return NONE;
    // Pressing a button blurs the field, and a message shown at once would push the button from under the pointer.
    const due = this.keep('@errors', findShownErrors, isEqual);
    if (due !== this.shownErrors && !this.tree.host?.clicks.mustWait()) this.shownErrors = due;
    return this.shownErrors;
  }

  required(): boolean {
    return this.blueprint()?.checks.some((check) => check.demandsValue) ?? false;
  }

  disabled(): boolean {
    return this.tree.host?.disabled() ?? false;
  }

  busy(): boolean {
    return this.surface.sending();
  }

  hasWeightedChild(): boolean {
    return this.blueprint()?.refs.some((ref) => ref.plan().weighted) ?? false;
  }

  ariaLabel(): string | null {
    this.namesItself = true;
    return this.aria('ariaLabel');
  }

  ariaDescription(): string | null {
    return this.aria('ariaDescription');
  }

  aria(key: 'ariaLabel' | 'ariaDescription'): string | null {
    return toText(this.blueprint()?.[key]?.(this)) || null;
  }

  /** `accessibility.hidden`. */
  ariaHidden(): boolean {
    return toBoolean(this.blueprint()?.region?.hidden(this));
  }

  state<T>(key: string, initial: T): WritableSignal<T> {
    return this.instance().state(key, initial);
  }

  cellAt(path: Path): Cell {
    return (path.absolute ? this.surface.model.root : this.scope).find(path.segments);
  }

  read(path: Path): unknown {
    return path.segments[0] === OWN_VALUE ? this.fieldValue() : this.surface.model.read(this.cellAt(path));
  }

  findFunction(name: string, catalogId: string | undefined): A2uiFunction | undefined {
    return this.catalogFor(catalogId)?.functions.get(name);
  }

  index(): number | undefined {
    const { parent, key } = this.scope;
    // Looking the row up has the caller woken when it moves.
    return parent && Number(parent.find([key]).key);
  }

  callAgent(call: FunctionCall): { value: unknown } | undefined {
    return this.ask(call).result();
  }

  ask(call: FunctionCall, answers?: Map<string, Answer>): Answer {
    return this.surface.calls.ask(
      { ...call, catalogId: this.catalogFor(call.catalogId)?.source.id },
      answers,
    );
  }

  /** Evaluates something and notes what it needed. With `answers`, it is the result of a press. */
  trace(evaluate: Evaluator, answers?: Map<string, Answer>): Trace {
    const trace = new Trace(this, answers);
    trace.value = evaluate(trace);
    return trace;
  }

  report(code: A2uiProblemCode, message: string): void {
    const { slot } = this;
    untracked(() => slot.report(code, message, code === 'UNKNOWN_FUNCTION' ? slot.locateCall(message) : []));
  }

  /** Reports what its view or widget threw. */
  reportThrown(error: unknown, what = 'it threw'): void {
    this.report('RENDER_ERROR', `${what}: ${describeError(error, 'RENDER_ERROR').message}`);
  }

  keepUnstable(work: Promise<unknown>): void {
    this.surface.settings.keepUnstable(work);
  }

  waitFor(loading: Promise<unknown>): void {
    this.surface.settings.waitFor(loading, (error) =>
      this.report('LOAD_FAILED', describeError(error, 'LOAD_FAILED').message),
    );
  }

  openUrl(url: string): void {
    this.surface.settings.environment.document?.defaultView?.open(url, '_blank', 'noopener,noreferrer');
  }

  private catalogFor(id: string | undefined): CatalogIndex | undefined {
    return id == null ? this.surface.catalog() : this.surface.settings.catalog(String(id));
  }

  private givenProp(blueprint: Blueprint | undefined, name: string): unknown {
    const reader = blueprint?.readers[name];
    if (!reader?.read) return reader?.value;
    return reader.isCostly ? this.keptProp(name) : reader.read(this);
  }

  private keptProp(name: string): unknown {
    return this.keep(name, () => readProp(this.blueprint()?.readers[name], this));
  }

  /** Computes something once for this node, and again only when what it read changes. */
  keep<T>(key: string, compute: (node: Node) => T, equal?: (a: T, b: T) => boolean): T {
    let kept = this.kept?.get(key);
    if (!kept) (this.kept ??= new Map()).set(key, (kept = computed(() => compute(this), { equal })));
    return kept() as T;
  }

  private instance(): Instance {
    return this.surface.model.instance(this.scope, this.id);
  }
}
