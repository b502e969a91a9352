import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';
import { basicComponents } from 'ngx-a2ui/protocol';
import { quote, toText } from 'ngx-a2ui/protocol/internal';
import { A2uiComponentTemplate } from '../../catalog/component-template';
import type { A2uiNode } from '../../render/node-api';
import { iconPath, isDirectional, isStandIn } from './icons';

/** Holds the templates of Icon, Image, Video and AudioPlayer. */
@Component({
  selector: 'a2ui-content',
  imports: [A2uiComponentTemplate],
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  styleUrl: './content.css',
  template: `
    <ng-template [a2uiComponent]="schemas.Icon" let-props let-node="node">
      @let path = draw(props.name(), node);
      @let label = iconLabel(svg, props.name(), node);
      <svg
        #svg
        role="img"
        viewBox="0 0 24 24"
        [attr.class]="isDirectional(path) ? 'a2ui-icon a2ui-directional' : 'a2ui-icon'"
        [attr.aria-hidden]="label ? null : true"
        [attr.aria-label]="label"
        [attr.aria-description]="node.ariaDescription()"
      >
        <path [attr.d]="path" />
      </svg>
    </ng-template>

    <ng-template [a2uiComponent]="schemas.Image" let-props let-node="node">
      <div [attr.class]="'a2ui-image a2ui-image-' + props.variant()" [attr.data-fit]="props.fit()">
        @let url = props.url();
        @let alt = node.ariaLabel() ?? props.description();
        @let broken = node.state('broken', '');
        @if (url && url !== broken()) {
          <img
            loading="lazy"
            referrerpolicy="no-referrer"
            [alt]="alt"
            [src]="url"
            [attr.aria-description]="node.ariaDescription()"
            (error)="broken.set(url)"
          />
        } @else {
          <svg role="img" viewBox="0 0 24 24" [attr.aria-hidden]="alt ? null : true" [attr.aria-label]="alt">
            <path [attr.d]="iconPath(props.variant() === 'avatar' ? 'person' : 'photo')" />
          </svg>
        }
      </div>
    </ng-template>

    <ng-template [a2uiComponent]="schemas.Video" let-props let-node="node">
      <video
        class="a2ui-video a2ui-focusable"
        controls
        playsinline
        preload="metadata"
        [attr.poster]="props.posterUrl() || null"
        [attr.src]="props.url() || null"
        [attr.aria-label]="node.ariaLabel()"
        [attr.aria-description]="node.ariaDescription()"
      ></video>
    </ng-template>

    <ng-template [a2uiComponent]="schemas.AudioPlayer" let-props let-node="node">
      <div class="a2ui-audio">
        <span>{{ props.description() }}</span>
        <audio
          controls
          preload="metadata"
          [attr.src]="props.url() || null"
          [attr.aria-label]="node.ariaLabel() ?? (props.description() || null)"
          [attr.aria-description]="node.ariaDescription()"
        ></audio>
      </div>
    </ng-template>
  `,
})
export class A2uiContent {
  protected readonly schemas = basicComponents;
  protected readonly iconPath = iconPath;
  protected readonly isDirectional = isDirectional;

  protected draw(name: unknown, node: A2uiNode): string {
    const path = iconPath(name);
    if (isStandIn(path)) node.report('VALIDATION_FAILED', `there is no icon ${quote(toText(name))}.`);
    return path;
  }

  /** An icon is decoration, unless the agent labels it or it is all that a button shows. */
  protected iconLabel(icon: Element, name: unknown, node: A2uiNode): string | null {
    const alone = icon.parentElement?.matches('button, button > span, .a2ui-trigger');
    return node.ariaLabel() ?? (alone ? node.labels.icon(typeof name === 'string' ? name : '') : null);
  }
}
