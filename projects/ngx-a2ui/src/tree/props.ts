import {
  coerce,
  compile,
  compileDeep,
  isFunctionCall,
  isOptional,
  isPathRef,
  isRecord,
  matchName,
  parsePath,
  type PropSpec,
  quote,
  toList,
  toNumber,
  toText,
} from 'ngx-a2ui/protocol/internal';
import { isContainer } from '../data/json';
import type { Slot } from '../store/slot';
import { type ChildRef, createChildRef } from './child-ref';
import { readMediaUrl } from './media';
import type { Node } from './node';

/** Gives a prop's value in one row. */
export interface Reader {
  /** Undefined for a constant, which has a `value` instead. */
  readonly read: ((node: Node) => unknown) | undefined;
  readonly value: unknown;
  /** It does real work or builds a new object, so a node keeps its result. */
  readonly isCostly: boolean;
}

/** The definition that is being compiled, and the references to children that it has been found to hold. */
export interface Owner {
  readonly slot: Slot;
  readonly refs: ChildRef[];
  refKeys?: Set<string>;
}

type Location = readonly (string | number)[];

const PRIMITIVE_KINDS = ['string', 'number', 'boolean', 'enum'];

/** These kinds take objects of any shape, which may hold bindings. */
const FREE_KINDS = ['value', 'any', 'oneOf'];

const constant = (value: unknown): Reader => ({ read: undefined, value, isCostly: false });
const reading = (read: Reader['read'], isCostly = true): Reader => ({ read, value: undefined, isCostly });

export function readProp(reader: Reader | undefined, node: Node): unknown {
  return reader?.read ? reader.read(node) : reader?.value;
}

function isDynamic(value: unknown): boolean {
  return isPathRef(value) || isFunctionCall(value) || (Array.isArray(value) && value.some(isDynamic));
}

function complain({ slot }: Owner, at: Location, fault: string): void {
  slot.report('VALIDATION_FAILED', `"${at.join('.')}" ${fault}.`, at);
}

/** Compiles one prop of a definition. A faulty one is reported and reads as if it were left out. */
export function compileProp(owner: Owner, spec: PropSpec, value: unknown, at: Location): Reader {
  if (value == null && !isOptional(spec) && !spec.model) complain(owner, at, 'is missing');
  if (spec.kind === 'child' || spec.kind === 'children') return compileChildren(owner, spec.kind, value, at);

  if (spec.kind === 'string' && spec.media) {
    const evaluate = compile(value ?? spec.default, owner.slot.surface.settings.limits);
    return reading((node) => readMediaUrl(node, evaluate));
  }
  return isContainer(value) || spec.kind === 'list'
    ? compileCompound(owner, spec, value, at)
    : compileLiteral(owner, spec, value, at);
}

function compileCompound(owner: Owner, spec: PropSpec, value: unknown, at: Location): Reader {
  const { limits } = owner.slot.surface.settings;
  if (!isPathRef(value) && !isFunctionCall(value)) {
    if (spec.kind === 'list') {
      const items = toList(value).map((item, i) => compileProp(owner, spec.item, item, [...at, i]));
      return combine(items, (values) => values);
    }
    if (spec.kind === 'object' && isRecord(value)) {
      const keys = Object.keys(spec.props);
      const parts = keys.map((key) => compileProp(owner, spec.props[key], value[key], [...at, key]));
      return combine(parts, (values) => Object.fromEntries(keys.map((key, i) => [key, values[i]])));
    }
  }
  if (FREE_KINDS.includes(spec.kind) && isContainer(value)) {
    const evaluate = compileDeep(value, limits);
    return reading((node) => coerce(spec, evaluate(node)));
  }
  if (!isDynamic(value)) return compileLiteral(owner, spec, value, at);
  const evaluate = compile(value, limits);
  const isCheap = isPathRef(value) && PRIMITIVE_KINDS.includes(spec.kind);
  return reading((node) => coerce(spec, evaluate(node)), !isCheap);
}

function compileLiteral(owner: Owner, spec: PropSpec, value: unknown, at: Location): Reader {
  const fault = value == null ? undefined : literalFault(spec, value);
  if (fault) complain(owner, at, fault);
  return constant(coerce(spec, fault ? undefined : value));
}

function literalFault(spec: PropSpec, value: unknown): string | undefined {
  if (spec.kind === 'enum' && !matchName(value, spec.values)) {
    return `must be one of ${spec.values.join(', ')}, not ${quote(toText(value))}`;
  }
  if (spec.kind === 'number' && value !== '' && toNumber(value) === undefined) return 'must be a number';
  if (spec.kind === 'object') return `must be an object with ${Object.keys(spec.props).join(', ')}`;
  const isStray = isRecord(value) && PRIMITIVE_KINDS.includes(spec.kind);
  return isStray ? `must be a ${spec.kind}, a {"path"} binding or a {"call"}` : undefined;
}

function combine(parts: readonly Reader[], build: (values: unknown[]) => unknown): Reader {
  const read = (node: Node): unknown => build(parts.map((part) => readProp(part, node)));
  return parts.some((part) => part.read) ? reading(read) : constant(build(parts.map((part) => part.value)));
}

function compileChildren(owner: Owner, kind: 'child' | 'children', value: unknown, at: Location): Reader {
  const { slot, refs } = owner;
  const template = isRecord(value) && 'componentId' in value ? value : undefined;
  const slots: Slot[] = [];
  for (const item of toList(template ? template['componentId'] : value)) {
    if (typeof item === 'string' || typeof item === 'number')
      slots.push(slot.surface.definitions.slot(String(item)));
    else if (isRecord(item) && typeof item['component'] === 'string') {
      slots.push(slot.surface.definitions.inlineSlot(slot, [...at, slots.length], item));
    } else complain(owner, at, 'must name components by their ids');
  }
  if (template && typeof template['path'] !== 'string') {
    complain(owner, at, 'needs a "path" beside its "componentId"');
    slots.length = 0;
  }
  if ((kind === 'child' || template) && slots.length > 1) {
    complain(owner, at, 'takes one component; put several in a Column');
    slots.length = 1;
  }
  // A single child is known by its id, so that it keeps its view when, say, a tab is inserted before it.
  const name = kind === 'child' ? `#${slots[0]?.id}` : at.join('/');
  const key = owner.refKeys?.has(name) ? `${refs.length}${name}` : name;
  (owner.refKeys ??= new Set()).add(key);
  const path = template && parsePath(toText(template['path']));
  const ref = createChildRef(slot.surface, key, slots, path, refs.length, at);
  refs.push(ref);
  return reading(
    kind === 'child' ? (node) => node.childrenOf(ref)[0] : (node) => node.childrenOf(ref),
    false,
  );
}
