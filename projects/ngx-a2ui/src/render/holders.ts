import {
  type ComponentRef,
  createComponent,
  type EnvironmentInjector,
  Injector,
  reflectComponentType,
  type TemplateRef,
  type Type,
} from '@angular/core';
import { TemplateRegistry } from '../catalog/component-template';
import { nameForHydration } from './hydration';

/**
 * Angular lists the views stamped from a template and searches that list to destroy one, so a long list would
 * take quadratic time to remove. After this many views, a fresh holder takes over.
 */
const VIEWS_PER_HOLDER = 8192;

interface Holder {
  readonly ref: ComponentRef<unknown>;
  readonly registry: TemplateRegistry;
  readonly found: Map<string, TemplateRef<unknown>>;
  stamped: number;
}

const byInjector = new WeakMap<EnvironmentInjector, Holders>();

/** The components that hold templates, shared by the tags of one application or route. */
export class Holders {
  private readonly holders = new Map<Type<unknown>, Holder>();
  private readonly styles = new Map<Type<unknown>, ComponentRef<unknown>>();
  private users = 0;

  private constructor(private readonly injector: EnvironmentInjector) {}

  static acquire(injector: EnvironmentInjector): Holders {
    const holders = byInjector.get(injector) ?? new Holders(injector);
    byInjector.set(injector, holders);
    holders.users++;
    return holders;
  }

  /** With the last tag go the holders, and their styles. */
  release(): void {
    if (--this.users > 0) return;
    this.holders.forEach(({ ref }) => ref.destroy());
    this.holders.clear();
    this.styles.forEach((ref) => ref.destroy());
    this.styles.clear();
  }

  /** Keeps a component alive for the sake of its styles. */
  load(type: Type<unknown>): void {
    if (!this.styles.has(type))
      this.styles.set(type, createComponent(type, { environmentInjector: this.injector }));
  }

  template(type: Type<unknown>, name: string): TemplateRef<unknown> {
    let holder = this.holders.get(type);
    if (!holder || ++holder.stamped > VIEWS_PER_HOLDER) {
      const retired = holder;
      this.holders.set(type, (holder = this.create(type)));
      // Its views live on: a holder has no state, and its styles now stay with the new one.
      retired?.ref.destroy();
    }
    const known = holder.found.get(name);
    if (known) return known;
    const template = holder.registry.find(name);
    if (!template) throw new Error(`its holder has no <ng-template a2uiComponent="${name}">.`);
    nameForHydration(template, reflectComponentType(type)?.selector);
    holder.found.set(name, template);
    return template;
  }

  /** A holder is checked once and attached nowhere, because refreshing it would refresh all its views. */
  private create(type: Type<unknown>): Holder {
    const registry = new TemplateRegistry();
    const elementInjector = Injector.create({
      providers: [{ provide: TemplateRegistry, useValue: registry }],
    });
    const ref = createComponent(type, { environmentInjector: this.injector, elementInjector });
    ref.changeDetectorRef.detectChanges();
    return { ref, registry, found: new Map(), stamped: 0 };
  }
}
