import { OVERLAY_DEFAULT_CONFIG, OverlayContainer } from '@angular/cdk/overlay';
import { ElementRef, inject, Injectable, type Provider } from '@angular/core';

@Injectable()
class LocalOverlayContainer extends OverlayContainer {
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;

  protected override _createContainer(): void {
    // A dialog hides its container's siblings from screen readers, so the container gets none.
    const wrapper = this.host.appendChild(this._document.createElement('div'));
    wrapper.className = 'a2ui-mat-overlays';
    this._containerElement = wrapper.appendChild(this._document.createElement('div'));
    this._containerElement.className = 'cdk-overlay-container';
    // A calendar removes the focused cell as it turns a page or closes, which is not the user leaving the field.
    wrapper.addEventListener('focusout', (event) => event.relatedTarget ?? event.stopPropagation());
  }
}

/**
 * Keeps a component's overlays inside its host element. There the tag hears their events and keeps their focus, and
 * they inherit its theme. As popovers they still show above the page, clipped by nothing.
 */
export const LOCAL_OVERLAYS: Provider = [
  { provide: OverlayContainer, useClass: LocalOverlayContainer },
  { provide: OVERLAY_DEFAULT_CONFIG, useValue: { usePopover: true } },
];
