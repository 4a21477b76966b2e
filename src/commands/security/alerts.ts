import type { ContextItem } from '../../engine/turn.ts';
import { listCodeScanningAlerts, listDependabotAlerts, MAX_ALERTS } from '../../github/alerts.ts';
import type { CommandContext } from '../../handler/handler.ts';
import { removeInvisibleCharacters } from '../../markdown/hidden-text.ts';

const SCANNERS = { 'Code scanning': listCodeScanningAlerts, Dependabot: listDependabotAlerts };

/**
 * Returns the open alerts of `SCANNERS` as context items. A failed read is reported distinctly from an empty alert
 * list.
 */
export async function fetchAlertContext({
  host,
  notes,
}: Pick<CommandContext, 'host' | 'notes'>): Promise<ContextItem[]> {
  const contextItems: ContextItem[] = [];
  for (const [scanner, fetchAlerts] of Object.entries(SCANNERS)) {
    const alerts = host.github && (await fetchAlerts(host.github));
    if (!alerts)
      notes.push(`${scanner} alerts could not be read: the scanner is off, or Forge has no access to it.`);
    else if (alerts.length >= MAX_ALERTS)
      notes.push(`${scanner}: only the newest ${MAX_ALERTS} alerts were read.`);
    const alertNumbers = alerts
      ? alerts.map(({ number }) => number).join(' ') || '(none)'
      : '(could not be read)';
    contextItems.push(
      { key: `alerts:${scanner}`, title: `${scanner} alerts that are open now`, text: alertNumbers },
      ...(alerts ?? []).map(({ number, fields }) => ({
        key: `alert:${scanner}:${number}`,
        title: `${scanner} alert ${number}`,
        text: Object.entries(fields)
          .flatMap(([name, value]) => (value ? removeInvisibleCharacters(`${name}: ${value}`) : []))
          .join('\n'),
        isBulk: true,
      })),
    );
  }
  return contextItems;
}
