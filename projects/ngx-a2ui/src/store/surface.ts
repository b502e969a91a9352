import { computed, signal, untracked } from '@angular/core';
import {
  type A2uiActionMessage,
  type A2uiClientMessage,
  type A2uiProblem,
  V1,
  type A2uiTheme,
  type A2uiVersion,
  type CreateSurfaceMessage,
  describeError,
  inVersion,
  isRecord,
  quote,
  toText,
} from 'ngx-a2ui/protocol/internal';
import type { CatalogIndex } from '../catalog/lookup';
import { type Cell, pulse } from '../data/cell';
import { DataModel } from '../data/data-model';
import { copyJson, isSameList } from '../data/json';
import { Tally } from '../tree/census';
import { mediaRefusal } from '../tree/media';
import { Tree } from '../tree/tree';
import { AgentCalls } from '../outbound/agent-calls';
import type { Origin } from '../outbound/agents';
import { CarriedEdits } from './carried-edits';
import { Definitions } from './definitions';
import { Repeat, WriteHistory } from './repeat';
import { Secrets } from './secrets';
import type { Settings } from './settings';
import type { Slot } from './slot';
import { SurfaceState } from './surface-state';

/** What a surface needs from its store. */
export interface SurfaceOwner {
  readonly settings: Settings;
  report(problem: A2uiProblem): void;
  /** Undefined if no agent takes the action; else whether the whole reply came. */
  send(action: A2uiActionMessage, origin: Origin): Promise<boolean> | undefined;
  tell(message: A2uiClientMessage, origin: Origin): void;
}

/** One surface's components and data. It exists from its first message, and shows from its `createSurface`. */
export class Surface {
  readonly settings: Settings;
  readonly definitions = new Definitions(this);
  readonly model = new DataModel(() => this.settings.limits);
  /** The host's view of it. */
  readonly state: SurfaceState;
  readonly calls = new AgentCalls(this);
  readonly secrets = new Secrets(this);
  readonly history = new WriteHistory();
  readonly creation = signal<CreateSurfaceMessage | undefined>(undefined);
  /** Undefined until both the `createSurface` and the store's catalogs are known. */
  readonly catalog = computed(() => this.chooseCatalog());
  readonly theme = computed(() => this.safeTheme(this.creation()?.createSurface.theme));
  /** How many open streams have written to it. */
  readonly streams = signal(0);
  readonly streaming = computed(() => this.streams() > 0);
  /** The components left out because they would render too many nodes. */
  readonly refused = signal<readonly Slot[]>([], { equal: isSameList });
  /**
   * Brings `refused` up to date; a tree reads this before its root. If `refused` were computed itself, each new row
   * would have every list of children ask whether it has changed.
   */
  readonly census = computed(() => {
    this.definitions.revision();
    const shapes = this.model.shapes();
    untracked(() => this.recount(shapes));
  });
  /** An action is on its way to the agent, or its reply has not ended. */
  readonly sending = signal(false);
  /** Changes with what a snapshot holds beside data and definitions: unbound values, and which edits were sent. */
  readonly draftRevision = signal(0);
  /** Its actions and data go only there. One that was at hand belongs to the first agent that deals with it. */
  origin: Origin;
  readonly removed = signal(false);

  private readonly carried = new CarriedEdits(this.model);
  private readonly tally = new Tally(this);
  private repeat: Repeat | undefined;
  private headless: Tree | undefined;
  private serials = 0;
  private countedShapes: number | undefined;

  constructor(
    readonly id: string,
    readonly serial: number,
    private readonly owner: SurfaceOwner,
  ) {
    this.settings = owner.settings;
    this.state = new SurfaceState(id, this);
  }

  get version(): A2uiVersion {
    return this.creation()?.version ?? 'v0.9';
  }

  get sendDataModel(): boolean {
    return this.creation()?.createSurface.sendDataModel === true;
  }

  /** The tree that no tag shows. */
  tree(): Tree {
    return (this.headless ??= new Tree(this));
  }

  /** The catalog with an id that the agent gave at `path`. If there is none, that is reported. */
  findCatalog(id: unknown, path: string): CatalogIndex | undefined {
    const found = this.settings.catalog(toText(id));
    if (found) return found;
    const known = this.settings
      .catalogs()
      ?.map((catalog) => `"${catalog.id}"`)
      .join(' or ');
    const message = `There is no catalog ${quote(toText(id))}, so another stands in. Use ${known}.`;
    return void this.report({ code: 'CATALOG_NOT_FOUND', message, path });
  }

  /** Whether messages from `origin` may reach it. One agent may not read or change what came from another. */
  admits(origin: Origin): boolean {
    return typeof origin !== 'object' || (this.origin ?? origin) === origin;
  }

  nextSerial(): number {
    return this.serials++;
  }

  create(message: CreateSurfaceMessage): void {
    if (!this.creation()) this.creation.set(message);
    else {
      this.repeat = new Repeat(message);
      this.history.rewind();
    }
  }

  /** Takes the whole of a `createSurface` whose start has been applied already. */
  amend(message: CreateSurfaceMessage): void {
    if (this.repeat) {
      this.repeat.creation = message;
      return;
    }
    const before = this.catalog();
    this.creation.set(message);
    if (this.catalog() !== before)
      this.definitions.restart(new Set([...this.definitions.defined].map(({ id }) => id)));
  }

  /** `offset` is where the first of the components stood in its message. */
  define(components: readonly unknown[], offset: number): void {
    this.definitions.define(components, offset, (slot, next) => {
      this.secrets.note(next);
      if (this.repeat?.note(slot.id, !slot.hasHad(next), this.definitions.defined.size))
        this.repeat = undefined;
    });
    if (this.repeat?.isNewForm) this.startAfresh(this.repeat);
    this.model.age();
    this.restoreEdits();
  }

  write(segments: readonly string[], value: unknown): void {
    const write = { segments, value: copyJson(value, this.settings.limits, segments.length) };
    const replayed = this.history.isReplayed(write);
    const forLater = this.repeat && { segments, value: copyJson(value, this.settings.limits) };
    this.model.write(segments, write.value, replayed);
    if (forLater) this.repeat?.noteWrite(forLater);
    if (!replayed) this.carried.drop(segments);
    this.state.noteWrite();
    this.model.age();
    this.restoreEdits();
  }

  /** The host's write, or the user's through the component in `slot`. */
  edit(cell: Cell, value: unknown, slot?: Slot): void {
    try {
      this.model.edit(cell.segments(), value);
    } catch (error) {
      this.report({ ...describeError(error, 'DATA_ERROR'), componentId: slot?.id });
    }
  }

  /** Goes back to the agent's data, untouched. */
  reset(): void {
    this.carried.drop();
    this.forgetInput();
  }

  send(action: A2uiActionMessage): void {
    const unsent = this.model.edits().filter((cell) => cell.edit === 'unsent');
    for (const cell of unsent) cell.edit = 'sent';
    this.state.noteSent(unsent);
    pulse(this.draftRevision);
    this.carried.drop();
    this.repeat = undefined;
    const reply = this.owner.send(action, this.origin);
    if (!reply) return;
    this.sending.set(true);
    void reply.then((whole) => {
      this.sending.set(false);
      // The agent may never have had them, so they are the user's to keep again.
      for (const cell of whole ? [] : unsent) cell.edit &&= 'unsent';
      if (!whole) pulse(this.draftRevision);
    });
  }

  /** Sends the agent a message that is not an action. */
  tell(message: A2uiClientMessage): void {
    this.owner.tell(message, this.origin);
  }

  /** Reports what is still missing, now that nothing more is on its way. */
  settle(): void {
    this.repeat = undefined;
    if (this.catalog()) this.definitions.reportMissing();
  }

  report(problem: A2uiProblem): void {
    this.owner.report(
      inVersion(
        { ...problem, surfaceId: this.id },
        untracked(() => this.version),
      ),
    );
  }

  /** The agent is using this id for a new form: only what it sent since the repeat is left. */
  private startAfresh(repeat: Repeat): void {
    this.repeat = undefined;
    this.creation.set(repeat.creation);
    this.definitions.restart(repeat.resent);
    this.carried.pickUp();
    this.forgetInput();
    this.model.write([], {});
    for (const { segments, value } of repeat.writes) this.model.write(segments, value);
  }

  private forgetInput(): void {
    this.model.reset();
    this.state.setErrors({});
    pulse(this.draftRevision);
  }

  private recount(shapes: number): void {
    const { uncounted } = this.definitions;
    if (shapes !== this.countedShapes || !this.tally.covers(uncounted))
      this.refused.set(this.tally.findRefused());
    uncounted.clear();
    this.countedShapes = shapes;
  }

  private restoreEdits(): void {
    if (this.carried.isEmpty) return;
    this.carried.putDown(
      () => this.tree(),
      (cell, value) => this.edit(cell, value),
    );
  }

  /** For an id that names no catalog, the first one stands in: most of the types are likely to be in it. */
  private chooseCatalog(): CatalogIndex | undefined {
    const [catalogs, creation] = [this.settings.catalogs(), this.creation()];
    if (!catalogs?.length || !creation) return undefined;
    const { catalogId } = creation.createSurface;
    const mayOmit = catalogs.length === 1 || creation.version === V1;
    const named = catalogId == null && mayOmit ? undefined : this.findCatalog(catalogId, '/catalogId');
    return named ?? this.settings.catalog(catalogs[0].id);
  }

  private safeTheme(theme: unknown): A2uiTheme | undefined {
    if (!isRecord(theme)) return undefined;
    const { iconUrl, ...rest } = theme;
    if (typeof iconUrl !== 'string' || !iconUrl) return rest;
    const refusal = mediaRefusal(iconUrl, false, this.settings);
    if (!refusal) return theme;
    const message = `The theme's icon ${quote(iconUrl)} was not loaded: ${refusal}.`;
    this.report({ code: 'URL_BLOCKED', message, path: '/theme/iconUrl' });
    return rest;
  }
}
