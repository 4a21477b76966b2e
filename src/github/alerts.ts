import type { Repository } from '../core/thread.ts';
import { ignoreDeniedOrNotFound } from './errors.ts';

export const MAX_ALERTS = 500;

interface Alert {
  number: number;
  /** The scanner's details, rendered one field per line. */
  fields: Record<string, string | number | null | undefined>;
}

/** Open alerts, newest first; `undefined` if the scanner is disabled or the token lacks read permission. */
export type Alerts = Alert[] | undefined;

export async function listCodeScanningAlerts({ api, owner, repo }: Repository): Promise<Alerts> {
  const pages = api.paginate.iterator(api.codeScanning.listAlertsForRepo, {
    owner,
    repo,
    state: 'open',
    per_page: 100,
  });
  return (await collectAlertPages(pages))?.map(
    ({ number, rule, most_recent_instance: { location, message } }) => ({
      number,
      fields: {
        rule: `${rule.id}: ${rule.description}`,
        severity: rule.security_severity_level ?? rule.severity,
        at: location && `${location.path}:${location.start_line}`,
        message: message?.text,
      },
    }),
  );
}

export async function listDependabotAlerts({ api, owner, repo }: Repository): Promise<Alerts> {
  const pages = api.paginate.iterator(api.dependabot.listAlertsForRepo, {
    owner,
    repo,
    state: 'open',
    per_page: 100,
  });
  return (await collectAlertPages(pages))?.map(
    ({ number, dependency, security_advisory, security_vulnerability }) => ({
      number,
      fields: {
        advisory: `${security_advisory.ghsa_id}: ${security_advisory.summary}`,
        severity: security_advisory.severity,
        package: `${security_vulnerability.package.name} ${security_vulnerability.vulnerable_version_range}`,
        'fixed in': security_vulnerability.first_patched_version?.identifier,
        manifest: dependency.manifest_path,
        scope: dependency.scope,
      },
    }),
  );
}

async function collectAlertPages<T>(pages: AsyncIterable<{ data: T[] }>): Promise<T[] | undefined> {
  const alerts: T[] = [];
  try {
    for await (const { data } of pages) if (alerts.push(...data) >= MAX_ALERTS) break;
    return alerts;
  } catch (error) {
    return ignoreDeniedOrNotFound(error);
  }
}
