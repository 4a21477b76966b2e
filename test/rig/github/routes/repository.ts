import { HttpError } from '../../http.ts';
import { toRestUser } from '../state.ts';

export const repositoryRoutes = {
  'GET /repos/{owner}/{repo}/collaborators/{username}/permission'({ github, params }) {
    if (params.username === 'ghost' || params.username === 'Copilot')
      throw new HttpError(404, `${params.username} is not a user`);
    const role =
      github.roles[params.username] ??
      (github.private || params.username.endsWith('[bot]') ? 'none' : 'read');
    const permission = { maintain: 'write', triage: 'read' }[role] ?? role;
    return [200, { permission, role_name: role, user: toRestUser(params.username) }];
  },

  'GET /repos/{owner}/{repo}/git/blobs/{file_sha}'({ github, params, requirePermission }) {
    requirePermission('contents:read');
    const bytes = Buffer.from(`${github.runGit('cat-file', 'blob', params.file_sha)}\n`);
    const content = bytes.toString('base64').replace(/.{60}/g, '$&\n');
    return [200, { sha: params.file_sha, size: bytes.length, encoding: 'base64', content }];
  },

  'GET /repos/{owner}/{repo}/contents/{path}'({ github, params, query, requirePermission }) {
    requirePermission('contents:read');
    const text = github.readFile(`refs/heads/${query.get('ref') ?? github.defaultBranch}`, params.path);
    if (text === undefined) throw new HttpError(404, 'Not Found');
    const bytes = Buffer.from(`${text}\n`);
    const content =
      bytes.length > 2 ** 20
        ? { encoding: 'none', content: '' }
        : { encoding: 'base64', content: bytes.toString('base64') };
    return [200, { type: 'file', path: params.path, size: bytes.length, ...content }];
  },
};
