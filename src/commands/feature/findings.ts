import * as z from 'zod';
import { formatBulletList, joinParagraphs } from '../../markdown/format.ts';
import { sanitizeLine } from '../../markdown/sanitize.ts';
import { getVerifyMode, type Stage } from './stages.ts';

export const REPORTS_DIRECTORY = '.verification';

const findingSchema = z.object({
  severity: z.enum(['error', 'gap', 'inconsistency', 'improvement']),
  location: z.string().min(1),
  issue: z.string().min(1),
  fix: z.string().min(1),
  /** A question that requires a user's decision. */
  decision: z.string().nullish(),
});

export const verificationSchema = z.object({
  summary: z.string().min(1),
  findings: z.array(findingSchema).max(50),
});

export type VerificationFinding = z.infer<typeof findingSchema>;
export type Verification = z.infer<typeof verificationSchema>;

export function isStageBlocker({ severity }: VerificationFinding): boolean {
  return severity === 'error' || severity === 'gap';
}

const formatFindingId = (index: number): string => `V-${String(index + 1).padStart(3, '0')}`;

/**
 * Returns a report path, relative to the feature directory, that avoids `existingNames`; reports are never overwritten.
 */
export function allocateReportPath(stage: Stage, date: string, existingNames: string[]): string {
  for (let round = 1; ; round++) {
    const name = `VERIFY-${getVerifyMode(stage)}-${date}${round > 1 ? `-round${round}` : ''}.md`;
    if (!existingNames.includes(name)) return `${REPORTS_DIRECTORY}/${name}`;
  }
}

export function listRequiredDecisions({ findings }: Verification): string[] {
  return findings.flatMap(({ decision }, index) =>
    decision?.trim() ? `${formatFindingId(index)}: ${decision}` : [],
  );
}

/** Renders the report in the format that Feature Forge's fix pass parses. */
export function renderVerificationReport(title: string, verification: Verification): string {
  const { summary, findings } = verification;
  const fixSteps = findings.flatMap((finding, index) =>
    isStageBlocker(finding) ? `${formatFindingId(index)}: ${finding.fix}` : [],
  );
  return `${joinParagraphs(
    `# Verification: ${title}`,
    summary,
    '## Findings',
    findings.length === 0 && 'None.',
    ...findings.map(({ severity, location, issue, fix }, index) =>
      joinParagraphs(
        `### ${formatFindingId(index)}`,
        formatBulletList([
          `**Severity:** ${severity}`,
          `**Location:** ${location}`,
          `**Issue:** ${issue}`,
          `**Suggested fix:** ${fix}`,
        ]),
      ),
    ),
    '## Fix Plan',
    formatBulletList(fixSteps) || 'Nothing blocks the next stage.',
    '### User Decisions Required',
    formatBulletList(listRequiredDecisions(verification)) || 'None.',
  )}\n`;
}

/** Renders `findings` as a bullet list for a comment. */
export function renderFindingList(findings: VerificationFinding[]): string {
  return formatBulletList(
    findings.map(
      ({ severity, location, issue }, index) =>
        `**${formatFindingId(index)}** ${severity}, ${sanitizeLine(`${location}: ${issue}`)}`,
    ),
  );
}
