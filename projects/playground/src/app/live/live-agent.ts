import { JsonPipe } from '@angular/common';
import { ChangeDetectionStrategy, Component, signal } from '@angular/core';
import { A2uiSurface } from 'ngx-a2ui';
import { Panel } from '../panel';
import { Session } from './session';

const STORAGE_KEY = 'ngx-a2ui-playground-url';

/** Talks to the agent at a URL of the user's own. */
@Component({
  selector: 'pg-live-agent',
  imports: [A2uiSurface, JsonPipe, Panel],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './live-agent.html',
  styleUrl: './live-agent.css',
})
export class LiveAgent {
  protected readonly session = signal(
    new Session(sessionStorage.getItem(STORAGE_KEY) ?? 'http://127.0.0.1:8787'),
  );

  protected async send(url: string, box: HTMLInputElement): Promise<void> {
    if (url !== this.session().url) this.restart(url);
    const prompt = box.value;
    // A prompt that did not get its reply stays, for another try.
    if ((await this.session().agent.send(prompt)) && box.value === prompt) box.value = '';
  }

  protected restart(url: string): void {
    sessionStorage.setItem(STORAGE_KEY, url);
    this.session.set(new Session(url));
  }
}
