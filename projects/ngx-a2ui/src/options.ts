import {
  DOCUMENT,
  inject,
  InjectionToken,
  LOCALE_ID,
  NgZone,
  PendingTasks,
  type Provider,
} from '@angular/core';
import type { A2uiLimits, A2uiMessage, A2uiProblem, CatalogSchema } from 'ngx-a2ui/protocol';
import type { A2uiCatalog } from './catalog/catalog';
import type { A2uiLabels } from './labels';

/** Settings for `provideA2ui` and `createA2uiStore`. All are optional. */
export interface A2uiOptions {
  /** The catalogs that agents may use. By default, the basic catalog. */
  catalogs?: readonly A2uiCatalog[];
  /** Catalogs to describe in the capabilities, each from `toInlineCatalog` of `ngx-a2ui/validate`. */
  inlineCatalogs?: readonly object[];
  /** For numbers and dates. By default, the app's `LOCALE_ID`. */
  locale?: string;
  /** The IANA zone in which instants show. By default, the viewer's. */
  timeZone?: string;
  /** Give `validateA2uiMessages` from `ngx-a2ui/validate` to have each invalid message refused and reported. */
  strict?(
    messages: readonly A2uiMessage[],
    options: { catalogs?: readonly CatalogSchema[]; limits: A2uiLimits; partial: true },
  ): readonly A2uiProblem[];
  labels?: Partial<A2uiLabels>;
  limits?: Partial<A2uiLimits>;
  /**
   * Decides whether an image, video or audio URL may load. `hasUserData` says that it was built from what the
   * user typed or the host supplied, which loading would send away. By default only those URLs are refused.
   */
  urlPolicy?(url: URL, details: { hasUserData: boolean }): boolean;
}

/** The options in force, with what a store needs from its application. */
export interface Environment extends A2uiOptions {
  document?: Document;
  pendingTasks?: PendingTasks;
  zone?: NgZone;
}

const OPTIONS = new InjectionToken<A2uiOptions>('A2uiOptions');

export function mergeOptions<T extends A2uiOptions>(base: T | null, overrides: T): T {
  const given = Object.entries(overrides).filter(([, value]) => value !== undefined);
  return {
    ...base,
    ...(Object.fromEntries(given) as T),
    labels: { ...base?.labels, ...overrides.labels },
    limits: { ...base?.limits, ...overrides.limits },
  };
}

/** Configures the tags of an app, a route or a component. What it leaves out comes from the level above. */
export function provideA2ui(options: A2uiOptions): Provider {
  return {
    provide: OPTIONS,
    useFactory: () => mergeOptions(inject(OPTIONS, { optional: true, skipSelf: true }), options),
  };
}

export function injectEnvironment(): Environment {
  return {
    locale: inject(LOCALE_ID),
    ...inject(OPTIONS, { optional: true }),
    document: inject(DOCUMENT),
    pendingTasks: inject(PendingTasks),
    zone: inject(NgZone),
  };
}
