/** The severity levels, in descending order. */
export const SEVERITIES = ['critical', 'major', 'minor', 'suggestion'] as const;

export type Severity = (typeof SEVERITIES)[number];

/** A defect that a review reports. Line numbers refer to the head commit. */
export interface Finding {
  severity: Severity;
  path: string;
  line: number;
  /** The first line of the range, if the finding spans several lines. */
  startLine?: number | undefined;
  title: string;
  /** Describes the failure and the conditions that trigger it. */
  problem: string;
  /** Replacement text for the lines from `startLine` to `line`. */
  fix?: string | undefined;
}

export function isSeverityAtLeast(severity: Severity, minSeverity: Severity): boolean {
  return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(minSeverity);
}

export function compareSeverity(left: Pick<Finding, 'severity'>, right: Pick<Finding, 'severity'>): number {
  return SEVERITIES.indexOf(left.severity) - SEVERITIES.indexOf(right.severity);
}
