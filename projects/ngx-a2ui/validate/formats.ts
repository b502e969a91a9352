const DATE = /^(\d{4})-(\d\d)-(\d\d)$/;
const TIME = /^([01]\d|2[0-3]):([0-5]\d):([0-5]\d|60)(?:\.\d+)?(?:z|([+-])([01]\d|2[0-3])(?::?([0-5]\d))?)$/i;
const MINUTES_A_DAY = 1440;

// RFC 3986, as runs of single characters, so that a long data URL cannot overflow the regex stack.
const PLAIN = "\\w.~!$&'()*+,;=:%\\-";
const URI = new RegExp(`^[a-z][a-z\\d+.-]*:[${PLAIN}@/][${PLAIN}@/?]*(?:#[${PLAIN}@/?]*)?$`, 'i');
const IPV6_HOST = new RegExp(
  `^([^:]*://?(?:[${PLAIN}]*@)?)(\\[[\\da-f:.]+\\])(?=(?::\\d*)?(?:[/?#]|$))`,
  'i',
);
const BAD_ESCAPE = /%(?![\da-f]{2})/i;

function isDate(text: string): boolean {
  const [, year, month, day] = DATE.exec(text)?.map(Number) ?? [];
  const date = new Date(0);
  date.setUTCFullYear(year, month - 1, day);
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
}

function isTime(text: string): boolean {
  const match = TIME.exec(text);
  if (!match) return false;
  const [, hour, minute, second, sign, offsetHour = 0, offsetMinute = 0] = match;
  const offset = (sign === '-' ? -1 : 1) * (+offsetHour * 60 + +offsetMinute);
  // A leap second ends a UTC day.
  return second !== '60' || (+hour * 60 + +minute + 1 - offset) % MINUTES_A_DAY === 0;
}

function isDateTime(text: string): boolean {
  return isDate(text.slice(0, 10)) && /[t\s]/i.test(text.charAt(10)) && isTime(text.slice(11));
}

function isUri(text: string): boolean {
  const named = text.replace(IPV6_HOST, (whole, start: string, host: string) =>
    URL.canParse(`http://${host}`) ? `${start}host` : whole,
  );
  return URI.test(named) && !BAD_ESCAPE.test(text);
}

/** The JSON Schema formats that a prop can ask for. */
export const FORMATS = {
  date: { test: isDate, wording: 'a date like "2025-12-31"' },
  time: { test: isTime, wording: 'a time like "17:30:00Z"' },
  'date-time': { test: isDateTime, wording: 'a date and time like "2025-12-31T17:30:00Z"' },
  uri: { test: isUri, wording: 'an absolute, percent-encoded URL like "https://example.com/a%20b"' },
};
