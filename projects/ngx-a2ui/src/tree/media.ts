import { type Evaluator, quote, toText } from 'ngx-a2ui/protocol/internal';
import { holdsEdit } from '../data/edits';
import type { Settings } from '../store/settings';
import type { Node } from './node';

const LOADABLE = /^(https?:|blob:|data:(image|audio|video)\/)/i;

/** Why a media URL may not load, or undefined if it may. */
export function mediaRefusal(
  text: string,
  hasUserData: boolean,
  { environment }: Settings,
): string | undefined {
  let url: URL;
  try {
    // A page with no address of its own, as on a server, can still judge a relative URL.
    const base = environment.document?.location?.href;
    url = new URL(text, base?.startsWith('http') ? base : 'http://localhost/');
  } catch {
    return 'it is not a URL';
  }
  if (!LOADABLE.test(url.protocol + url.pathname.slice(0, 6))) return 'its scheme is not allowed';
  try {
    if (environment.urlPolicy)
      return environment.urlPolicy(url, { hasUserData }) ? undefined : 'urlPolicy refuses it';
  } catch {
    // The error's text could hold the URL, and so the user's data.
    return 'urlPolicy threw an error';
  }
  const leaks = hasUserData && url.protocol.startsWith('http');
  return leaks
    ? 'loading it would send away what the user or the host entered; urlPolicy can allow that'
    : undefined;
}

/** Evaluates a media prop. A URL that may not load is reported and reads as empty. */
export function readMediaUrl(node: Node, evaluate: Evaluator): string {
  const { value, cells } = node.trace(evaluate);
  const url = toText(value).trim();
  if (!url) return '';
  const hasUserData = cells.some(holdsEdit);
  const refusal = mediaRefusal(url, hasUserData, node.surface.settings);
  if (!refusal) return url;
  // A problem can be passed on to the agent, so it must not carry the user's data either.
  node.report('URL_BLOCKED', `${hasUserData ? 'its URL' : quote(url)} was not loaded: ${refusal}.`);
  return '';
}
