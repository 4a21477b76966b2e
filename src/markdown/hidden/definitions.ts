import { createHash } from 'node:crypto';
import type { Range, SourceEdits } from './source-edits.ts';

/** A link reference definition or a footnote. `label` is normalized; a footnote's starts with `^`. */
export interface Definition extends Range {
  label: string;
  labelRange: Range;
}

/** A link or footnote reference to a `Definition`. */
export interface Reference {
  label: string;
  labelRange: Range;
  /** Whether the label is also the link text, as in `[label]`. */
  isLabelVisible: boolean;
  /** The footnote that contains the reference. */
  footnote: Definition | undefined;
}

/** Matches a label that is too short to contain a sentence. Labels are not displayed. */
const IDENTIFIER_PATTERN = /^\^?[\p{L}\p{N}_.-]{1,24}$/u;

/** Removes the `definitions` that no visible reference uses, and replaces labels that could contain hidden text. */
export function removeUnusedDefinitions(
  definitions: Definition[],
  references: Reference[],
  edits: SourceEdits,
): void {
  // Reverses `definitions`, so that the first definition of a duplicate label takes precedence.
  const definitionsByLabel = new Map(
    definitions.toReversed().map((definition) => [definition.label, definition]),
  );
  const referencesByFootnote = new Map<Definition | undefined, Reference[]>();
  for (const reference of references.filter(({ labelRange }) => !edits.isRemoved(labelRange.end))) {
    const footnoteReferences = referencesByFootnote.get(reference.footnote) ?? [];
    footnoteReferences.push(reference);
    referencesByFootnote.set(reference.footnote, footnoteReferences);
  }

  // `undefined` represents the document body. Iteration over a Set also visits the entries added during it.
  const reachableDefinitions = new Set<Definition | undefined>([undefined]);
  for (const container of reachableDefinitions)
    for (const { label } of referencesByFootnote.get(container) ?? [])
      reachableDefinitions.add(definitionsByLabel.get(label));
  for (const definition of definitions) if (!reachableDefinitions.has(definition)) edits.remove(definition);

  const liveReferences = [...reachableDefinitions].flatMap(
    (container) => referencesByFootnote.get(container) ?? [],
  );
  const visibleLabels = new Set(
    liveReferences.filter(({ isLabelVisible }) => isLabelVisible).map(({ label }) => label),
  );
  for (const { label, labelRange } of [...liveReferences, ...definitions]) {
    if (IDENTIFIER_PATTERN.test(label) || visibleLabels.has(label) || edits.isRemoved(labelRange.end))
      continue;
    edits.replace(labelRange, createHash('sha256').update(label).digest('hex').slice(0, 8));
  }
}
