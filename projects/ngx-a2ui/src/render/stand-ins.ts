import {
  ChangeDetectionStrategy,
  Component,
  Directive,
  ElementRef,
  inject,
  Input,
  type OnDestroy,
} from '@angular/core';
import { A2uiComponentTemplate } from '../catalog/component-template';
import type { A2uiComponent } from '../catalog/define';
import type { Node } from '../tree/node';
import { press } from '../tree/press';
import { Boundary } from './boundary';
import { A2uiOutlet } from './outlet';
import type { ViewFactory } from './view-factory';
import { Widget } from './widget';

/** Draws a widget into the element of a shell: a view for it, where a bare element cannot stand. */
@Directive({ selector: '[a2uiWidget]' })
export class WidgetHost implements OnDestroy {
  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private widget: Widget | undefined;

  @Input() set a2uiWidget(node: Node) {
    this.widget = new Widget(this.element, node, node.tree.host?.views as ViewFactory, false);
    this.widget.start();
  }

  ngOnDestroy(): void {
    this.widget?.destroy();
  }
}

/** The name of the shell for a widget. */
export function shellOf({ tag, props }: A2uiComponent): string {
  const hasChildren = Object.values(props).some(({ kind }) => kind === 'child' || kind === 'children');
  return tag && tag !== 'div' ? tag : hasChildren ? 'box' : 'div';
}

/** The renderer's own templates. */
@Component({
  selector: 'a2ui-stand-ins',
  imports: [A2uiComponentTemplate, A2uiOutlet, Boundary, WidgetHost],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './stand-ins.html',
})
export class StandIns {
  protected readonly press = press;
}
