/** Whether a link may be followed: http, https, mailto, tel, or relative to the page. */
export function isSafeLink(url: string): boolean {
  try {
    // The base only lets a relative address parse.
    return url.trim() !== '' && /^(https?|mailto|tel):$/.test(new URL(url, 'https://base.invalid').protocol);
  } catch {
    return false;
  }
}
