import { computed, type Signal, signal, untracked } from '@angular/core';
import {
  type A2uiActionMessage,
  type A2uiFunction,
  type A2uiProblem,
  type A2uiTheme,
  type A2uiVersion,
  type ComponentDefinition,
  type CreateSurfaceMessage,
  describeError,
  isRecord,
  overLimit,
  quote,
} from 'ngx-a2ui/protocol/internal';
import { byName } from '../catalog/catalog';
import type { A2uiComponent } from '../catalog/define';
import { type Cell, pulse } from '../data/cell';
import { DataModel } from '../data/data-model';
import { copyJson } from '../data/json';
import { findRefused } from '../tree/census';
import { mediaRefusal } from '../tree/media';
import { Tree } from '../tree/tree';
import { CarriedEdits } from './carried-edits';
import { type DataWrite, Repeat, WriteHistory } from './repeat';
import type { Settings } from './settings';
import { Slot } from './slot';

/** A surface, as a host can see it. */
export interface A2uiSurfaceState {
  readonly id: string;
  /** The data model. Each value is immutable and shares its unchanged parts with the one before. */
  readonly data: Signal<unknown>;
}

/** What a surface needs from its store. */
export interface SurfaceOwner {
  readonly settings: Settings;
  report(problem: A2uiProblem): void;
  send(action: A2uiActionMessage): void;
}

interface CatalogIndex {
  readonly components: ReadonlyMap<string, A2uiComponent>;
  readonly functions: ReadonlyMap<string, A2uiFunction>;
}

/** One surface's components and data. It exists from its first message, and shows from its `createSurface`. */
export class Surface implements A2uiSurfaceState {
  readonly settings: Settings;
  readonly model = new DataModel(() => this.settings.limits);
  readonly data = computed(() => this.model.read(this.model.root));
  readonly creation = signal<CreateSurfaceMessage | undefined>(undefined);
  readonly theme = computed(() => this.safeTheme(this.creation()?.createSurface.theme));
  /** How many open streams have written to it. */
  readonly streams = signal(0);
  readonly streaming = computed(() => this.streams() > 0);
  /** The components left out because they would render too many nodes. */
  readonly refused = computed(
    () => {
      this.structure();
      this.model.shapes();
      return untracked(() => findRefused(this));
    },
    { equal: (a, b) => a.length === b.length && a.every((slot, i) => slot === b[i]) },
  );
  catalog: CatalogIndex | undefined;
  removed = false;

  private readonly structure = signal(0);
  private readonly slots = new Map<string, Slot>();
  private readonly defined = new Set<Slot>();
  private readonly carried = new CarriedEdits(this.model);
  private readonly history = new WriteHistory();
  private repeat: Repeat | undefined;
  private headless: Tree | undefined;
  private serials = 0;

  constructor(
    readonly id: string,
    readonly serial: number,
    private readonly owner: SurfaceOwner,
  ) {
    this.settings = owner.settings;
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

  hasCatalog(): boolean {
    const catalogs = this.settings.catalogs();
    const id = this.creation()?.createSurface.catalogId;
    if (this.catalog || !catalogs || id === undefined) return !!this.catalog;
    const found = catalogs.find((catalog) => catalog.id === id);
    if (found) this.catalog = { components: byName(found.components), functions: byName(found.functions) };
    else {
      const known = catalogs.map((catalog) => catalog.id).join(', ');
      this.report({
        code: 'CATALOG_NOT_FOUND',
        message: `No catalog ${quote(id)}. Use ${known}.`,
        path: '/catalogId',
      });
    }
    return !!found;
  }

  slot(id: string): Slot {
    let slot = this.slots.get(id);
    if (!slot) this.slots.set(id, (slot = new Slot(this, id, this.nextSerial())));
    return slot;
  }

  /** A slot for a definition that stands inside another one, where an id was due. */
  inlineSlot(parent: Slot, at: readonly (string | number)[], definition: Record<string, unknown>): Slot {
    const id = typeof definition['id'] === 'string' ? definition['id'] : [parent.id, ...at].join('/');
    const slot = new Slot(this, id, this.nextSerial(), definition as ComponentDefinition);
    slot.index = parent.index;
    return slot;
  }

  nextSerial(): number {
    return this.serials++;
  }

  /** The slots that the root leads to. */
  reachable(): Set<Slot> {
    const found = new Set([this.slot('root')]);
    for (const slot of found) {
      for (const ref of slot.blueprint()?.refs ?? []) ref.slots.forEach((child) => found.add(child));
    }
    return found;
  }

  create(message: CreateSurfaceMessage): void {
    if (!this.creation()) this.creation.set(message);
    else {
      this.repeat = new Repeat(message);
      this.history.rewind();
    }
  }

  /** `offset` is where the first of the components stood in its message. */
  define(components: readonly unknown[], offset = 0): void {
    components.forEach((component, i) => {
      const path = `/components/${offset + i}`;
      try {
        if (
          isRecord(component) &&
          typeof component['id'] === 'string' &&
          typeof component['component'] === 'string'
        ) {
          this.defineOne(component as ComponentDefinition, offset + i);
        } else {
          const message = `Entry ${offset + i} of "components" needs an "id" and a "component", both strings.`;
          this.report({ code: 'VALIDATION_FAILED', message, path });
        }
      } catch (error) {
        this.report({ ...describeError(error, 'VALIDATION_FAILED'), path });
      }
    });
    if (this.repeat?.isNewForm) this.startAfresh(this.repeat);
    else if (!this.repeat?.differs && this.repeat?.resent.size === this.defined.size) this.repeat = undefined;
    this.restoreEdits();
  }

  write(segments: readonly string[], value: unknown): void {
    const write: DataWrite = { segments, value };
    const replayed = this.history.isReplayed(write);
    this.model.write(segments, value, replayed);
    this.repeat?.noteWrite(write);
    if (!replayed) this.carried.drop(segments);
    this.restoreEdits();
  }

  /** The user's write through the component in `slot`. */
  edit(cell: Cell, value: unknown, slot?: Slot): void {
    try {
      this.model.edit(cell.segments(), value);
    } catch (error) {
      this.report({ ...describeError(error, 'DATA_ERROR'), componentId: slot?.id });
    }
  }

  send(action: A2uiActionMessage): void {
    for (const cell of this.model.edits()) cell.edit = 'sent';
    this.carried.drop();
    this.repeat = undefined;
    this.owner.send(action);
  }

  /** Reports what is still missing, now that nothing more is on its way. */
  settle(): void {
    this.repeat = undefined;
    if (!this.hasCatalog()) return;
    for (const { id, definition } of this.reachable()) {
      if (definition()) continue;
      const message =
        id === 'root'
          ? 'The surface has no component with the id "root", so it shows nothing.'
          : `Component ${quote(id)} is named as a child but was never sent.`;
      this.report({ code: 'MISSING_COMPONENT', message, componentId: id });
    }
  }

  report(problem: A2uiProblem): void {
    this.owner.report({ ...problem, surfaceId: this.id });
  }

  private defineOne(definition: ComponentDefinition, index: number): void {
    const { limits } = this.settings;
    const known = this.slots.get(definition.id);
    if (this.defined.size >= limits.components && !known?.definition()) {
      throw overLimit('The number of components', 'components', limits);
    }
    const copy = copyJson(definition, limits) as ComponentDefinition;
    const slot = known ?? this.slot(definition.id);
    this.repeat?.noteComponent(slot.id, !slot.hasHad(copy));
    if (!slot.define(copy, index)) return;
    this.defined.add(slot);
    pulse(this.structure);
  }

  /** The agent is using this id for a new form: only what it sent since the repeat is left. */
  private startAfresh(repeat: Repeat): void {
    this.repeat = undefined;
    for (const slot of this.defined) {
      slot.restart(repeat.resent.has(slot.id));
      if (!slot.definition()) this.defined.delete(slot);
    }
    this.catalog = undefined;
    this.creation.set(repeat.creation);
    this.hasCatalog();
    this.carried.pickUp();
    this.model.reset();
    this.model.write([], {});
    for (const { segments, value } of repeat.writes) this.model.write(segments, value);
    pulse(this.structure);
  }

  private restoreEdits(): void {
    this.carried.putDown(
      () => this.tree(),
      (cell, value) => this.edit(cell, value),
    );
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
