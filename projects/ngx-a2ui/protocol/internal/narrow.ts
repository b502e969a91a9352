// The declarations are the union of what the versions allow, because rendering is lenient. Validation, schemas and
// prompts narrow them here. Nothing runs at load, so a bundle that only renders drops all of it.
import { basicComponents, ICON_NAMES } from './basic-components';
import type { A2uiFunction } from './function';
import { email, length, numeric, regex, required } from './functions/checks';
import { openUrl } from './functions/open-url';
import type { A2uiVersion } from './messages';
import { prop, type PropSpec, type PropSpecs } from './prop';
import { COMMON_PROPS, type CatalogSchema, type ComponentSchema } from './schema';
import { toV1CatalogId, V1 } from './v1';

/** The parent of the root, in `allowedParents`. Protocol 1.0 reserves the name. */
export const SURFACE_TYPE = 'Surface';

/** What stands in for a declaration, or undefined for none. It goes by identity, so it holds in any catalog. */
type Overrides = ReadonlyMap<PropSpec, PropSpec | undefined>;

function overridesFor(version: A2uiVersion): Overrides {
  const { Icon, List, Slider, Text, TextField, Video } = basicComponents;
  if (version === V1) {
    return new Map<PropSpec, PropSpec | undefined>([
      [Text.props.variant, prop.enum(['caption', 'body'], { default: 'body' })],
      [List.props.listStyle, undefined],
      [TextField.props.value, prop.model(prop.string())],
      [TextField.props.validationRegexp, undefined],
      [openUrl.args['url'], { ...openUrl.args['url'], literal: false }],
    ]);
  }
  const svg = prop.object({ svgPath: prop.string({ literal: true }) });
  return new Map<PropSpec, PropSpec | undefined>([
    [Icon.props.name, prop.oneOf([prop.enum(ICON_NAMES), svg])],
    [Video.props.posterUrl, undefined],
    [TextField.props.placeholder, undefined],
    [Slider.props.steps, undefined],
  ]);
}

/** A catalog as one version of the protocol has it: its id, its props, and the functions that can run. */
export function narrowCatalog(catalog: CatalogSchema, version: A2uiVersion): CatalogSchema {
  const isV1 = version === V1;
  const overrides = overridesFor(version);
  const validators = [required, regex, length, numeric, email];

  function narrowProps(specs: PropSpecs): PropSpecs {
    const entries = Object.entries(specs).flatMap(([name, spec]) => {
      const own = overrides.has(spec) ? overrides.get(spec) : spec;
      return own ? [[isV1 && own.kind === 'checks' ? '@checks' : name, own]] : [];
    });
    return Object.fromEntries(entries);
  }

  function narrowComponent(type: ComponentSchema): ComponentSchema[] {
    return isV1 && type.name === SURFACE_TYPE ? [] : [{ ...type, props: narrowProps(type.props) }];
  }

  function narrowFunction(target: A2uiFunction): A2uiFunction[] {
    if (!isV1 && (target.remote || target.allowedCallers === 'agentOnly')) return [];
    const judges = validators.includes(target) || target.returns === 'validationResult';
    const returns = judges ? (isV1 ? 'validationResult' : 'boolean') : target.returns;
    return [{ ...target, args: narrowProps(target.args), returns }];
  }

  return {
    id: isV1 ? toV1CatalogId(catalog.id) : catalog.id,
    components: catalog.components.flatMap(narrowComponent),
    functions: catalog.functions.flatMap(narrowFunction),
  };
}

/** The props that every component has, as one version spells them. */
export function commonPropsFor(version: A2uiVersion): PropSpecs {
  if (version !== V1) return COMMON_PROPS;
  const { weight, accessibility } = COMMON_PROPS;
  const attributes = {
    label: prop.string({ optional: true }),
    description: prop.string({ optional: true }),
    live: prop.enum(['off', 'polite', 'assertive'], { default: 'off' }),
    hidden: prop.boolean({ optional: true }),
  };
  const options = { optional: true, description: accessibility.description };
  return { weight, '@accessibility': prop.object(attributes, options) };
}
