import { NgTemplateOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, forwardRef, ViewEncapsulation } from '@angular/core';
import { A2uiBareSurface } from './bare-surface';
import { basicCatalog } from '../basic/basic-catalog';
import { A2uiFrame } from '../basic/frame';
import type { A2uiCatalog } from '../catalog/catalog';
import { TemplateRegistry } from '../catalog/component-template';
import { A2uiOutlet } from '../render/outlet';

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
  imports: [A2uiFrame, A2uiOutlet, NgTemplateOutlet],
  providers: [TemplateRegistry, { provide: A2uiBareSurface, useExisting: forwardRef(() => A2uiSurface) }],
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  templateUrl: './surface.html',
  styleUrl: './surface.css',
})
export class A2uiSurface extends A2uiBareSurface {
  protected override defaultCatalogs(): readonly A2uiCatalog[] {
    return [basicCatalog];
  }
}
