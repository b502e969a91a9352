import { childAsChildren, childrenAsChild, completeOptions, labelAsChild } from './basic-leniency';
import { matchName } from './coerce';
import { findBrokenLimit } from './date-range';
import type { ComponentDefinition } from './messages';
import { prop, type Prop, type PropSpecs } from './prop';
import type { ComponentSchema } from './schema';

// prettier-ignore
export const ICON_NAMES = [
  'accountCircle', 'add', 'arrowBack', 'arrowForward', 'attachFile', 'calendarToday', 'call', 'camera', 'check',
  'close', 'delete', 'download', 'edit', 'event', 'error', 'fastForward', 'favorite', 'favoriteOff', 'folder',
  'help', 'home', 'info', 'locationOn', 'lock', 'lockOpen', 'mail', 'menu', 'moreVert', 'moreHoriz',
  'notificationsOff', 'notifications', 'pause', 'payment', 'person', 'phone', 'photo', 'play', 'print', 'refresh',
  'rewind', 'search', 'send', 'settings', 'share', 'shoppingCart', 'skipNext', 'skipPrevious', 'star', 'starHalf',
  'starOff', 'stop', 'upload', 'visibility', 'visibilityOff', 'volumeDown', 'volumeMute', 'volumeOff', 'volumeUp',
  'warning',
] as const;

const declare = <P extends PropSpecs>(schema: ComponentSchema<P>): ComponentSchema<P> => schema;
const hasVariant = (name: string) => (definition: ComponentDefinition) =>
  matchName(definition['variant'], [name]) !== undefined;

const align = /* @__PURE__ */ prop.enum(['start', 'center', 'end', 'stretch'], {
  default: 'stretch',
  description: 'Placement across the direction of flow.',
});
const flexProps = /* @__PURE__ */ (() => ({
  children: prop.children(),
  justify: prop.enum(['start', 'center', 'end', 'spaceBetween', 'spaceAround', 'spaceEvenly', 'stretch'], {
    default: 'start',
    description: 'Placement along the direction of flow.',
  }),
  align,
}))();
const dateBound = /* @__PURE__ */ prop.string({ optional: true, formats: ['date', 'time', 'date-time'] });

/** Apart from the others, because every store needs it to know a password. */
export const textFieldSchema = /* @__PURE__ */ (() =>
  declare({
    name: 'TextField',
    description: 'A text input. It always writes a string.',
    props: {
      label: prop.string(),
      value: prop.model(prop.string({ optional: true })),
      placeholder: prop.string({ optional: true }),
      variant: prop.enum(['longText', 'number', 'shortText', 'obscured'], { default: 'shortText' }),
      // Only `impliedChecks` reads it, so no view needs an input for it.
      validationRegexp: prop.string({ literal: true, optional: true }) as Prop<never, string | undefined>,
      checks: prop.checks(),
    },
    impliedChecks: ({ validationRegexp: pattern }, value) =>
      pattern ? [{ condition: { call: 'regex', args: { value, pattern } } }] : [],
    isSecret: hasVariant('obscured'),
  }))();

/** The 18 component types of the basic catalog, by name, with the props of every version. */
export const basicComponents = /* @__PURE__ */ (() => ({
  Text: declare({
    name: 'Text',
    description: 'Text, with simple Markdown.',
    props: {
      text: prop.string(),
      variant: prop.enum(['h1', 'h2', 'h3', 'h4', 'h5', 'caption', 'body'], { default: 'body' }),
    },
  }),
  Image: declare({
    name: 'Image',
    description: 'A picture.',
    props: {
      url: prop.mediaUrl(),
      description: prop.string({ optional: true, description: 'Alternative text.' }),
      fit: prop.enum(['contain', 'cover', 'fill', 'none', 'scaleDown'], { default: 'fill' }),
      variant: prop.enum(['icon', 'avatar', 'smallFeature', 'mediumFeature', 'largeFeature', 'header'], {
        default: 'mediumFeature',
      }),
    },
  }),
  Icon: declare({
    name: 'Icon',
    description: 'A named icon, or an SVG path on a 24 by 24 grid.',
    props: {
      name: prop.oneOf([prop.enum(ICON_NAMES), prop.object({ svgPath: prop.string() })]),
    },
  }),
  Video: declare({
    name: 'Video',
    description: 'A video player.',
    props: {
      url: prop.mediaUrl(),
      posterUrl: prop.mediaUrl({ optional: true, description: 'Shown before it plays.' }),
    },
  }),
  AudioPlayer: declare({
    name: 'AudioPlayer',
    description: 'An audio player.',
    props: { url: prop.mediaUrl(), description: prop.string({ optional: true }) },
  }),
  Row: declare({
    name: 'Row',
    description: 'Children side by side.',
    props: flexProps,
    normalize: childAsChildren,
  }),
  Column: declare({
    name: 'Column',
    description: 'Children one below the other.',
    props: flexProps,
    normalize: childAsChildren,
  }),
  List: declare({
    name: 'List',
    description: 'A list of items, usually from a template.',
    props: {
      children: prop.children(),
      direction: prop.enum(['vertical', 'horizontal'], { default: 'vertical' }),
      align,
      listStyle: prop.enum(['ordered', 'unordered', 'none'], { optional: true }),
    },
    normalize: childAsChildren,
  }),
  Card: declare({
    name: 'Card',
    description: 'A frame around one child; use a Column for several.',
    props: { child: prop.child() },
    normalize: childrenAsChild,
  }),
  Tabs: declare({
    name: 'Tabs',
    description: 'Panels of which one shows at a time.',
    props: { tabs: prop.list(prop.object({ title: prop.string(), child: prop.child() }), { minItems: 1 }) },
  }),
  Modal: declare({
    name: 'Modal',
    description: 'A dialog with `content`, opened by pressing `trigger`.',
    props: { trigger: prop.child(), content: prop.child() },
  }),
  Divider: declare({
    name: 'Divider',
    description: 'A dividing line.',
    props: { axis: prop.enum(['horizontal', 'vertical'], { default: 'horizontal' }) },
  }),
  Button: declare({
    name: 'Button',
    description: 'A button whose label is its child, usually a Text.',
    props: {
      child: prop.child(),
      variant: prop.enum(['default', 'primary', 'borderless'], { default: 'default' }),
      action: prop.action(),
      checks: prop.checks(),
    },
    normalize: labelAsChild,
    isPrimary: hasVariant('primary'),
  }),
  TextField: textFieldSchema,
  CheckBox: declare({
    name: 'CheckBox',
    description: 'A box to tick.',
    props: { label: prop.string(), value: prop.model(prop.boolean()), checks: prop.checks() },
  }),
  ChoicePicker: declare({
    name: 'ChoicePicker',
    description: 'A choice of one or several options. Its value is always a list.',
    props: {
      label: prop.string({ optional: true }),
      variant: prop.enum(['multipleSelection', 'mutuallyExclusive'], { default: 'mutuallyExclusive' }),
      options: prop.list(prop.object({ label: prop.string(), value: prop.string({ literal: true }) })),
      value: prop.model(prop.stringList()),
      displayStyle: prop.enum(['checkbox', 'chips'], { default: 'checkbox' }),
      filterable: prop.boolean({ literal: true, default: false }),
      checks: prop.checks(),
    },
    normalize: completeOptions,
  }),
  Slider: declare({
    name: 'Slider',
    description: 'A number picked from a range.',
    props: {
      label: prop.string({ optional: true }),
      min: prop.number({ literal: true, default: 0 }),
      max: prop.number({ literal: true }),
      steps: prop.number({
        literal: true,
        optional: true,
        integer: true,
        minimum: 1,
        description: 'How many equal intervals the range has.',
      }),
      value: prop.model(prop.number()),
      checks: prop.checks(),
    },
  }),
  DateTimeInput: declare({
    name: 'DateTimeInput',
    description: 'A date, a time or both, as ISO 8601 text.',
    props: {
      label: prop.string({ optional: true }),
      value: prop.model(prop.string()),
      enableDate: prop.boolean({ literal: true, default: false }),
      enableTime: prop.boolean({ literal: true, default: false }),
      min: dateBound,
      max: dateBound,
      checks: prop.checks(),
    },
    brokenLimit: findBrokenLimit,
  }),
}))();
