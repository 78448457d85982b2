// What the colours of languages stand for. A run has a colouring, and so has a figure.
import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { nameKey } from '../wording.ts';

export const COLOUR_BY = { cut: 'the cut', family: 'family', subgroup: 'subgroup', own: 'my groups' };
export type ColourBy = keyof typeof COLOUR_BY;
export const MOST_LEVELS = 6;

/** One of the user's own. It need not be a clade, and may lie inside another. */
export const groupSchema = z.object({
  name: z.string().trim().max(200).default(''),
  /** Labels. */
  members: z.array(z.string()).min(1),
  /** A place in the palette. Without one, the group is only a name. */
  colour: z.int().min(0).max(LIMITS.languages).nullable().default(null),
});
export type OwnGroup = z.output<typeof groupSchema>;

export const colouringSchema = z.object({
  by: z.enum(Object.keys(COLOUR_BY) as ColourBy[]).default('cut'),
  /** How many times a family is divided into subgroups. */
  level: z.int().min(1).max(MOST_LEVELS).default(1),
  /** They name clades whatever the colours are by. */
  groups: z.array(groupSchema).max(LIMITS.languages).default([]),
  /** Whether a clade that is a family or one of Glottolog's groups goes by that name. */
  knownNames: z.boolean().default(true),
});
export type Colouring = z.output<typeof colouringSchema>;

export const USUAL_COLOURING = colouringSchema.parse({});

export function freeColour(groups: OwnGroup[]): number {
  const taken = new Set(groups.map(({ colour }) => colour));
  let colour = 0;
  while (taken.has(colour)) colour++;
  return colour;
}

/** The group that has just these members, if those that are not `among` the labels at hand are left aside. */
export function findGroup(groups: OwnGroup[], members: string[], among: string[]): OwnGroup | undefined {
  const [wanted, present] = [new Set(members), new Set(among)];
  return groups.find((group) => {
    const here = group.members.filter((label) => present.has(label));
    return here.length === wanted.size && here.every((label) => wanted.has(label));
  });
}

/** `group` takes the place of `old`, or is added. One name is one group, so it joins another that has its name. */
function withGroup(groups: OwnGroup[], group: OwnGroup, old?: OwnGroup): OwnGroup[] {
  const isRenamed = group.name !== '' && group.name !== old?.name;
  const namesake =
    isRenamed && groups.find((one) => one !== old && nameKey(one.name) === nameKey(group.name));
  if (!namesake) return old ? groups.map((one) => (one === old ? group : one)) : [...groups, group];
  const members = [...new Set([...namesake.members, ...group.members])];
  const joined = { ...namesake, members, colour: namesake.colour ?? group.colour };
  return groups.flatMap((one) => (one === namesake ? joined : one === old ? [] : one));
}

/** A colour that the user gives takes the place of the cut's or the families', and the cut's return with the last one gone. */
function withGroups(colouring: Colouring, groups: OwnGroup[], isColoured: boolean): Colouring {
  const isBare = colouring.by === 'own' && groups.every(({ colour }) => colour === null);
  return { ...colouring, by: isColoured ? 'own' : isBare ? 'cut' : colouring.by, groups };
}

export const colouredAs = (colouring: Colouring, group: OwnGroup, old?: OwnGroup): Colouring =>
  withGroups(
    colouring,
    withGroup(colouring.groups, group, old),
    group.colour !== null && (group.colour !== old?.colour || group.name === old.name),
  );

export const withoutGroup = (colouring: Colouring, group?: OwnGroup): Colouring =>
  withGroups(
    colouring,
    colouring.groups.filter((one) => one !== group),
    false,
  );
