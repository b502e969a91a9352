import * as mdi from '@mdi/js';
import { isRecord, matchName, type ICON_NAMES } from 'ngx-a2ui/protocol/internal';

const CATALOG_PATHS: Record<(typeof ICON_NAMES)[number], string> = {
  accountCircle: mdi.mdiAccountCircle,
  add: mdi.mdiPlus,
  arrowBack: mdi.mdiArrowLeft,
  arrowForward: mdi.mdiArrowRight,
  attachFile: mdi.mdiPaperclip,
  calendarToday: mdi.mdiCalendarBlank,
  call: mdi.mdiPhone,
  camera: mdi.mdiCamera,
  check: mdi.mdiCheck,
  close: mdi.mdiClose,
  delete: mdi.mdiDelete,
  download: mdi.mdiDownload,
  edit: mdi.mdiPencil,
  event: mdi.mdiCalendar,
  error: mdi.mdiAlertCircle,
  fastForward: mdi.mdiFastForward,
  favorite: mdi.mdiHeart,
  favoriteOff: mdi.mdiHeartOutline,
  folder: mdi.mdiFolder,
  help: mdi.mdiHelpCircle,
  home: mdi.mdiHome,
  info: mdi.mdiInformation,
  locationOn: mdi.mdiMapMarker,
  lock: mdi.mdiLock,
  lockOpen: mdi.mdiLockOpenVariant,
  mail: mdi.mdiEmail,
  menu: mdi.mdiMenu,
  moreVert: mdi.mdiDotsVertical,
  moreHoriz: mdi.mdiDotsHorizontal,
  notificationsOff: mdi.mdiBellOff,
  notifications: mdi.mdiBell,
  pause: mdi.mdiPause,
  payment: mdi.mdiCreditCard,
  person: mdi.mdiAccount,
  phone: mdi.mdiPhone,
  photo: mdi.mdiImage,
  play: mdi.mdiPlay,
  print: mdi.mdiPrinter,
  refresh: mdi.mdiRefresh,
  rewind: mdi.mdiRewind,
  search: mdi.mdiMagnify,
  send: mdi.mdiSend,
  settings: mdi.mdiCog,
  share: mdi.mdiShareVariant,
  shoppingCart: mdi.mdiCart,
  skipNext: mdi.mdiSkipNext,
  skipPrevious: mdi.mdiSkipPrevious,
  star: mdi.mdiStar,
  starHalf: mdi.mdiStarHalfFull,
  starOff: mdi.mdiStarOutline,
  stop: mdi.mdiStop,
  upload: mdi.mdiUpload,
  visibility: mdi.mdiEye,
  visibilityOff: mdi.mdiEyeOff,
  volumeDown: mdi.mdiVolumeMedium,
  volumeMute: mdi.mdiVolumeLow,
  volumeOff: mdi.mdiVolumeOff,
  volumeUp: mdi.mdiVolumeHigh,
  warning: mdi.mdiAlert,
};

// A bundler keeps a spread or a call unless it is marked pure, and with it every icon.
const PATHS = /* @__PURE__ */ ((): Record<string, string> => ({
  ...CATALOG_PATHS,
  // Material names that models use although the catalog lacks them.
  arrowDownward: mdi.mdiArrowDown,
  arrowUpward: mdi.mdiArrowUp,
  checkCircle: mdi.mdiCheckCircle,
  email: mdi.mdiEmail,
  playArrow: mdi.mdiPlay,
  priorityHigh: mdi.mdiExclamationThick,
  schedule: mdi.mdiClockOutline,
  trendingDown: mdi.mdiTrendingDown,
  trendingUp: mdi.mdiTrendingUp,
}))();
const NAMES = /* @__PURE__ */ Object.keys(PATHS);

/** The SVG path for an Icon's `name`. An unknown name is a dot, which keeps the layout and claims no meaning. */
export function iconPath(name: unknown): string {
  if (isRecord(name) && typeof name['svgPath'] === 'string') return name['svgPath'];
  if (!name) return '';
  const known = matchName(name, NAMES);
  return known ? PATHS[known] : mdi.mdiCircleMedium;
}

/** Whether a path is the one that stands in for an unknown name. */
export function isStandIn(path: string): boolean {
  return path === mdi.mdiCircleMedium;
}

/** Whether an icon points along the line of text, and so turns round with it. */
export function isDirectional(path: string): boolean {
  return path === mdi.mdiArrowLeft || path === mdi.mdiArrowRight || path === mdi.mdiSend;
}
