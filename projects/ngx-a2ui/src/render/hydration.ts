import type { TemplateRef, ViewContainerRef } from '@angular/core';

/** What is yet to be hydrated in the server's HTML. Angular marks each component so, and the tag each frame. */
export const DEHYDRATED = '[ngh], [data-a2ui-served]';

/** The private record that Angular keeps of each node in a template. */
interface Declaration {
  readonly index: number;
  readonly prev?: Declaration | null;
  readonly next?: Declaration | null;
  readonly tView?: { ssrId: string | null } | null;
}

/**
 * Gives a holder's template, and those beside it, the ids by which hydration finds their views. Angular hands these
 * out only to templates that are declared in the page, and has no public way to set one. Were these fields to go,
 * the browser would make new elements in place of the server's.
 */
export function nameForHydration(template: TemplateRef<unknown>, holder: string | undefined): void {
  const own = (template as unknown as { _declarationTContainer?: Declaration })._declarationTContainer;
  for (const side of ['prev', 'next'] as const) {
    for (let at: Declaration['next'] = own; at; at = at[side])
      if (at.tView) at.tView.ssrId = `${holder}${at.index}`;
  }
}

/** The server's component at the end of a container, if it is waiting to be hydrated. */
export function dehydratedIn(container: ViewContainerRef): Element | undefined {
  const last = (container.element.nativeElement as Comment).previousElementSibling;
  return last?.matches(DEHYDRATED) ? last : undefined;
}
