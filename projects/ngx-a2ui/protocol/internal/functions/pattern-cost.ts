import { startOf, type Piece } from './pattern-syntax';

/**
 * An upper bound on a backtracking engine's steps from one start, in a text of `length` characters.
 *
 * A fork whose branches start with different characters leaves one branch alive, so only the other forks
 * multiply the routes. Each route does at most the pattern's work at each position.
 */
export function backtrackingBound(root: Piece, length: number, backwards = false): number {
  let work = 1;

  function routes(piece: Piece, next: bigint): number {
    work++;
    switch (piece.kind) {
      case 'sequence':
        return piece.items.reduceRight((product, item) => {
          const count = routes(item, next);
          next = startOf(item, next);
          return product * count;
        }, 1);
      case 'choice': {
        let seen = 0n;
        // What comes first says nothing about a lookbehind, which is matched from its end.
        let overlaps = backwards || piece.items.filter((item) => item.canBeEmpty).length > 1;
        const counts = piece.items.map((item) => {
          overlaps ||= (seen & startOf(item, next)) !== 0n;
          seen |= startOf(item, next);
          return routes(item, next);
        });
        return overlaps ? counts.reduce((sum, count) => sum + count) : Math.max(...counts);
      }
      case 'repeat': {
        const { body, min, max } = piece;
        if (body.canBeEmpty && max > 1) return Infinity;
        const turns = Math.min(max, length + 1);
        const overlaps = backwards || body.canBeEmpty || (body.first & next) !== 0n;
        const exits = overlaps ? Math.max(turns - min, 0) + 1 : 1;
        return exits * routes(body, max > 1 ? body.first | next : next) ** turns;
      }
      case 'look':
        work += backtrackingBound(piece.body, length, piece.behind);
        return 1;
      case 'backreference':
        work += length;
        return 1;
      default:
        return 1;
    }
  }

  return routes(root, 0n) * work * (length + 1);
}

/** About how many instructions the linear engine needs for a piece: infinite when it cannot run it. */
export function programSize(piece: Piece): number {
  switch (piece.kind) {
    case 'sequence':
    case 'choice':
      return piece.items.reduce((sum, item) => sum + programSize(item), 1);
    case 'repeat':
      return (programSize(piece.body) + 1) * ((piece.max === Infinity ? piece.min : piece.max) || 1);
    case 'look':
    case 'backreference':
      return Infinity;
    default:
      return 1;
  }
}
