import { randomUUID } from 'node:crypto';
import type { AgentTemplate } from '../config/keys/agents.ts';
import { NO_USAGE } from '../state/usage.ts';
import type { Agent, AgentRequest, AgentResponse } from './agent.ts';
import { classifyExit } from './failures.ts';
import { connectTemplate } from './template-login.ts';

const MAX_OUTPUT_LINES = 20;
const DEFAULT_SESSION_FILES = ['**/*{session}*', '**/*{session}*/**'];

/** Creates an agent for a CLI that reads its prompt from stdin. Usage is metered only if the gateway has its key. */
export function createTemplateAgent(id: string, template: AgentTemplate): Agent {
  const [binary, ...baseArgs] = template.command;
  const { sessionFiles, resume: resumeArguments } = template;
  const transcriptGlobs = sessionFiles.length === 0 && resumeArguments ? DEFAULT_SESSION_FILES : sessionFiles;
  return {
    id,
    binary,
    isStateless: template.resume === undefined,
    getTranscriptGlobs: (sessionId) => transcriptGlobs.map((glob) => glob.replaceAll('{session}', sessionId)),

    async runRequest(request: AgentRequest): Promise<AgentResponse> {
      const { resumeSessionId, model, effort, getPrompt, launchCli, reportProgress, recordResponse } =
        request;
      const sessionId = resumeSessionId ?? randomUUID();
      const placeholderValues: Record<string, string | undefined> = { session: sessionId, model, effort };
      const args = [
        ...baseArgs,
        ...(model ? template.model : []),
        ...(effort ? template.effort : []),
        ...((resumeSessionId && template.resume) || template.start),
      ];
      let outputLines: string[] = [];
      const exitResult = await launchCli({
        args: args.map((arg) =>
          arg.replace(/\{(session|model|effort)\}/g, (_, name) => placeholderValues[name] ?? ''),
        ),
        ...(await connectTemplate(request, template)),
        getInput: getPrompt,
        onLine(line) {
          outputLines = [...outputLines, line].slice(-MAX_OUTPUT_LINES);
          reportProgress(line);
        },
      });

      const failure =
        exitResult.code === 0
          ? undefined
          : classifyExit({ ...exitResult, stderr: exitResult.stderr.trim() || exitResult.output });
      // Output before an unclassified failure indicates that the prompt was delivered.
      if (!failure || (failure.kind === 'other' && outputLines.length > 0))
        recordResponse({ id, model: undefined, usage: NO_USAGE });
      return { sessionId, text: outputLines.join('\n'), failure };
    },
  };
}
