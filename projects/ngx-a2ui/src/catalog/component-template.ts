import { Directive, inject, Injectable, input, type OnDestroy, TemplateRef } from '@angular/core';
import type { ComponentSchema, PropSpecs } from 'ngx-a2ui/protocol';
import type { A2uiTemplateContext } from '../render/node-api';

/** The templates declared inside one tag or one holder. */
@Injectable()
export class TemplateRegistry {
  readonly templates = new Set<A2uiComponentTemplate>();

  find(name: string): TemplateRef<unknown> | undefined {
    if (this.templates.size === 0) return undefined;
    for (const entry of this.templates) {
      const type = entry.a2uiComponent();
      if ((typeof type === 'string' ? type : type.name) === name) return entry.template;
    }
    return undefined;
  }
}

/**
 * Marks a template as the view of a component type: inside the tag to override it, or in a holder named by
 * `defineComponent`. Bind a schema instead of a name to have the props typed.
 *
 * ```html
 * <ng-template [a2uiComponent]="basicComponents.Text" let-props>{{ props.text() }}</ng-template>
 * ```
 */
@Directive({ selector: 'ng-template[a2uiComponent]' })
export class A2uiComponentTemplate<P extends PropSpecs = PropSpecs> implements OnDestroy {
  readonly a2uiComponent = input.required<string | ComponentSchema<P>>();
  /** @internal */
  readonly template = inject<TemplateRef<unknown>>(TemplateRef);
  // Not a query: every view stamped from a template would carry a copy of each query around it.
  private readonly registry = inject(TemplateRegistry);

  constructor() {
    this.registry.templates.add(this as unknown as A2uiComponentTemplate);
  }

  ngOnDestroy(): void {
    this.registry.templates.delete(this as unknown as A2uiComponentTemplate);
  }

  static ngTemplateContextGuard<P extends PropSpecs>(
    _directive: A2uiComponentTemplate<P>,
    _context: unknown,
  ): _context is A2uiTemplateContext<P> {
    return true;
  }
}
