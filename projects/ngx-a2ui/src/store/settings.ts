import { signal, untracked } from '@angular/core';
import { type A2uiLimits, DEFAULT_LIMITS } from 'ngx-a2ui/protocol/internal';
import type { A2uiCatalog } from '../catalog/catalog';
import { CatalogIndex, findCatalog } from '../catalog/lookup';
import { pulse } from '../data/cell';
import { type A2uiLabels, DEFAULT_LABELS } from '../labels';
import { type Environment, mergeOptions } from '../options';

/**
 * A store's options with their defaults. A store can be made anywhere, so what it was not given, the basic
 * catalog above all, comes from the first tag that shows it.
 */
export class Settings {
  readonly catalogs = signal<readonly A2uiCatalog[] | undefined>(undefined);
  environment: Environment = {};
  limits: A2uiLimits = DEFAULT_LIMITS;
  labels: A2uiLabels = DEFAULT_LABELS;
  private readonly loads = new WeakSet<Promise<unknown>>();
  private readonly loaded = signal(0);
  private readonly indexes = new WeakMap<A2uiCatalog, CatalogIndex>();

  get locale(): string {
    return this.environment.locale ?? 'en-US';
  }

  /** The catalog that an id names. */
  catalog(id: string): CatalogIndex | undefined {
    const catalog = findCatalog(this.catalogs() ?? [], id);
    if (catalog && !this.indexes.has(catalog)) this.indexes.set(catalog, new CatalogIndex(catalog));
    return catalog && this.indexes.get(catalog);
  }

  /** Starts a timer that does not keep the application unstable. */
  after(milliseconds: number, task: () => void): ReturnType<typeof setTimeout> {
    const start = (): ReturnType<typeof setTimeout> => setTimeout(task, milliseconds);
    return this.environment.zone?.runOutsideAngular(start) ?? start();
  }

  fillIn(defaults: Environment): void {
    const environment = (this.environment = mergeOptions(defaults, this.environment));
    this.limits = { ...DEFAULT_LIMITS, ...environment.limits };
    this.labels = { ...DEFAULT_LABELS, ...environment.labels };
    this.catalogs.set(environment.catalogs);
  }

  /** Runs a task in a microtask, so that the host is never called in the middle of rendering. */
  later(task: () => void): void {
    this.keepUnstable(Promise.resolve().then(task));
  }

  keepUnstable(work: Promise<unknown>): void {
    // A widget calls this as it is drawn, and the app may keep its stability in a signal.
    void work.finally(untracked(() => this.environment.pendingTasks?.add()));
  }

  /** Wakes the caller when `loading` settles, and keeps the app unstable until then. */
  waitFor(loading: Promise<unknown>, onError: (error: unknown) => void): void {
    this.loaded();
    if (this.loads.has(loading)) return;
    this.loads.add(loading);
    this.keepUnstable(loading.then(() => pulse(this.loaded), onError));
  }
}
