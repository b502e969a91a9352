import { NgTemplateOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, forwardRef, ViewEncapsulation } from '@angular/core';
import { A2uiBareSurface } from './bare-surface';
import { basicCatalog } from '../basic/basic-catalog';
import type { A2uiCatalog } from '../catalog/catalog';
import { TemplateRegistry } from '../catalog/component-template';
import { A2uiOutlet } from '../render/outlet';
import { Anchor } from '../render/run';
import { A2uiCatalogStyles, A2uiFrame } from './frame';

/**
 * Renders what an agent streams, and emits what the user does. It has the basic catalog unless `provideA2ui`
 * names others.
 *
 * ```html
 * <a2ui-surface [stream]="chunks$" (action)="send($event)" (problem)="log($event)" />
 * ```
 */
@Component({
  selector: 'a2ui-surface',
  imports: [A2uiCatalogStyles, A2uiFrame, A2uiOutlet, Anchor, NgTemplateOutlet],
  providers: [TemplateRegistry, { provide: A2uiBareSurface, useExisting: forwardRef(() => A2uiSurface) }],
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  templateUrl: './surface.html',
  styleUrls: ['./surface.css', './frame.css'],
})
export class A2uiSurface extends A2uiBareSurface {
  protected override defaultCatalogs(): readonly A2uiCatalog[] {
    return [basicCatalog];
  }
}
