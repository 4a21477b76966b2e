import { posix } from 'node:path';
import { getErrorMessage } from '../../core/errors.ts';
import type { ArtifactTexts } from './artifacts.ts';
import { BACKLOG_FILE, type BacklogItem, parseBacklog } from './backlog.ts';
import type { VerificationFinding } from './findings.ts';
import type { Stage } from './stages.ts';

const TRACEABILITY_FILE = 'TRACEABILITY.md';

export function extractRequirementIds(text = ''): string[] {
  return [...new Set(text.match(/\bREQ-[A-Z][A-Z0-9]*-\d+\b/g))];
}

/**
 * Checks deterministically that the artifacts of `stage` cite every requirement id of the PRD. `contentsByPath`
 * contains the artifacts of `stage` and of the preceding stages.
 */
export function traceRequirements(stage: Stage, contentsByPath: ArtifactTexts): VerificationFinding[] {
  const requiredIds = extractRequirementIds(contentsByPath['PRD.md']);
  if (requiredIds.length === 0) {
    const fix = 'Give each requirement an id such as REQ-CART-01.';
    return [{ severity: 'gap', location: 'PRD.md', issue: 'No requirement has an id.', fix }];
  }
  const compareText = (location: string, text = ''): VerificationFinding[] =>
    compareRequirementIds(location, requiredIds, extractRequirementIds(text));
  if (stage.name === 'prd') return [];
  if (stage.name === 'tech') return compareText('tech-spec.md', contentsByPath['tech-spec.md']);
  if (stage.name === 'specs') {
    const specs = Object.entries(contentsByPath).flatMap(([name, text]) => (/^\d\d-/.test(name) ? text : []));
    return [
      ...compareText('the numbered specs', specs.join('\n')),
      ...compareText(TRACEABILITY_FILE, contentsByPath[TRACEABILITY_FILE]),
    ];
  }
  let items: BacklogItem[];
  try {
    items = parseBacklog(contentsByPath[BACKLOG_FILE] ?? '', BACKLOG_FILE).items;
  } catch (error) {
    return [
      { severity: 'error', location: BACKLOG_FILE, issue: getErrorMessage(error), fix: 'Fix the file.' },
    ];
  }
  const tracedItems = stage.name === 'loop' ? items.filter(({ status }) => status === 'done') : items;
  return compareText(
    stage.name === 'loop' ? 'the finished items' : BACKLOG_FILE,
    tracedItems.map((item) => getTraceableText(item, contentsByPath)).join('\n'),
  );
}

/** Returns the item's text or, if it cites no requirement id, the text of the numbered specs in `specReferences`. */
function getTraceableText(
  { title, description, acceptanceCriteria, specReferences = [] }: BacklogItem,
  contentsByPath: ArtifactTexts,
): string {
  const itemText = [title, description, ...acceptanceCriteria].join('\n');
  if (extractRequirementIds(itemText).length > 0) return itemText;
  const specs = specReferences
    .map((path) => posix.basename(path.replace(/#.*/, '')))
    .filter((name) => /^\d\d-/.test(name));
  return specs.map((name) => contentsByPath[name] ?? '').join('\n');
}

function compareRequirementIds(
  location: string,
  requiredIds: string[],
  citedIds: string[],
): VerificationFinding[] {
  const untracedIds = requiredIds.filter((id) => !citedIds.includes(id)).join(', ');
  const unknownIds = citedIds.filter((id) => !requiredIds.includes(id)).join(', ');
  const findings: VerificationFinding[] = [];
  if (untracedIds) {
    const fix = 'Cover each of these requirements, and name its id there.';
    findings.push({ severity: 'gap', location, issue: `Nothing traces ${untracedIds}.`, fix });
  }
  if (unknownIds) {
    const fix = 'Correct the id, or remove what no requirement asks for.';
    findings.push({ severity: 'inconsistency', location, issue: `The PRD has no ${unknownIds}.`, fix });
  }
  return findings;
}
