import { computed, inject, type Signal } from '@angular/core';
import type { A2uiChild } from 'ngx-a2ui/protocol';
import { A2uiNode } from '../../render/node-api';

/** Which of a Tabs' panels shows. Create it in the component's injection context. */
export class A2uiTabsState {
  private readonly chosen = inject(A2uiNode).state<{ index: number; id?: string }>('tab', { index: 0 });

  constructor(private readonly tabs: Signal<readonly { child: A2uiChild | undefined }[]>) {}

  /** The choice follows its panel when the agent adds or removes other tabs. */
  readonly selected = computed(() => {
    const { index, id } = this.chosen();
    const ids = this.tabs().map(({ child }) => child?.id);
    return id && ids[index] !== id && ids.includes(id) ? ids.indexOf(id) : Math.min(index, ids.length - 1);
  });

  select(index: number): void {
    this.chosen.set({ index, id: this.tabs()[index].child?.id });
  }

  /** Selects the tab that holds `child`. */
  reveal(child: A2uiChild): void {
    const index = this.tabs().findIndex((tab) => tab.child === child);
    if (index >= 0) this.select(index);
  }
}
