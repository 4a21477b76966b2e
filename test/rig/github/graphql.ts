import { readFileSync } from 'node:fs';
import { createJsonResponse, HttpError } from '../http.ts';
import { getProcessValue, requireShared } from '../process-cache.ts';
import { createRootValue } from './nodes.ts';
import { authenticateToken } from './rest.ts';

const SCHEMA_URL = new URL('../../../node_modules/@octokit/graphql-schema/schema.graphql', import.meta.url);

function loadGraphQl() {
  const graphql = requireShared('graphql');
  const schema = graphql.buildSchema(readFileSync(SCHEMA_URL, 'utf8'), {
    assumeValid: true,
    noLocation: true,
  });
  return { ...graphql, schema };
}

/** Executes queries against GitHub's schema. An unimplemented field records a violation instead of returning null. */
export function matchGraphQl(github, request) {
  if (request.method !== 'POST' || !/^(\/api)?\/graphql$/.test(request.url.pathname)) return undefined;
  const { query, variables } = JSON.parse(request.body);
  const { schema, parse, validate, execute } = getProcessValue('GraphQL', loadGraphQl);
  const document = parse(query);
  const { operation, name } = document.definitions[0];
  return {
    name: `${operation} ${name?.value}`,
    async createResponse() {
      const [validationError] = validate(schema, document);
      if (validationError) throw validationError;
      const rootValue = createRootValue(github, authenticateToken(github, request));
      const { data, errors } = await execute({
        schema,
        document,
        rootValue,
        variableValues: variables,
        fieldResolver: resolveField,
      });
      const unexpectedError = errors?.find(({ originalError }) => !(originalError instanceof HttpError));
      if (unexpectedError) throw unexpectedError.originalError?.thrownValue ?? unexpectedError;
      const errorTypes = { 403: 'FORBIDDEN', 404: 'NOT_FOUND' };
      return createJsonResponse(200, {
        data,
        errors: errors?.map(({ message, path, originalError }) => ({
          message,
          path,
          type: errorTypes[originalError.status] ?? 'UNPROCESSABLE',
        })),
      });
    },
  };
}

function resolveField(source, args, _, { fieldName, parentType }) {
  if (!(fieldName in source))
    throw new Error(`The mock GitHub does not implement the GraphQL field ${parentType.name}.${fieldName}`);
  return typeof source[fieldName] === 'function' ? source[fieldName](args) : source[fieldName];
}
