import { readFileSync } from 'node:fs';
import { HttpError } from '../http.ts';
import { getProcessValue, requireShared } from '../process-cache.ts';

let ajv;
let openApiDocument;

/** Returns the cached validator of `route`, such as `GET /repos/{owner}/{repo}`, from GitHub's OpenAPI description. */
export function getOperationValidator(route) {
  return getProcessValue(`OpenAPI ${route}`, () => createOperationValidator(route));
}

function createAjv() {
  const Ajv = requireShared('ajv');
  const options = { strict: false, logger: false, validateSchema: false, code: { optimize: false } };
  return requireShared('ajv-formats')(new Ajv(options));
}

function createOperationValidator(route) {
  ajv = getProcessValue('Ajv', createAjv);
  openApiDocument = getProcessValue('OpenAPI document', () =>
    JSON.parse(readFileSync(requireShared.resolve('@octokit/openapi/generated/api.github.com.json'), 'utf8')),
  );
  const [method, path] = route.split(' ');
  const spec = openApiDocument.paths[path]?.[method.toLowerCase()];
  if (!spec) throw new Error(`GitHub's OpenAPI description does not define the route ${route}`);
  const queryParameters = (spec.parameters ?? [])
    .map(resolveReference)
    .filter((parameter) => parameter.in === 'query');
  const bodySchema =
    spec.requestBody && toJsonSchema(spec.requestBody.content['application/json'].schema, true);
  const responseSchemas = new Map();
  return {
    checkRequest(params, body) {
      const unknownParameter = [...params.keys()].find(
        (key) => !queryParameters.some(({ name }) => name === key),
      );
      if (unknownParameter)
        throw new Error(`${route} does not accept the query parameter ${unknownParameter}`);
      if (bodySchema && !ajv.validate(bodySchema, body)) throw new Error(`${route}: ${ajv.errorsText()}`);
    },
    /** Adds placeholder values for the required fields that `body` omits, then validates the result. */
    completeResponse(status, body) {
      if (!spec.responses[status])
        throw new Error(`${route} does not define a response with status ${status}`);
      const schema = resolveReference(spec.responses[status]).content?.['application/json']?.schema;
      if (!schema) return undefined;
      if (!responseSchemas.has(status)) responseSchemas.set(status, toJsonSchema(schema, false));
      const completeBody = addRequiredFields(responseSchemas.get(status), body);
      if (!ajv.validate(responseSchemas.get(status), completeBody))
        throw new Error(`The mock response to ${route} violates its schema: ${ajv.errorsText()}`);
      return completeBody;
    },
  };
}

function resolveReference(node) {
  return node.$ref
    ? resolveReference(
        node.$ref
          .split('/')
          .slice(1)
          .reduce((parent, key) => parent[key], openApiDocument),
      )
    : node;
}

/** Converts an OpenAPI schema. `isStrict` rejects unknown keys, which GitHub ignores, to detect misspellings. */
function toJsonSchema(node, isStrict) {
  const { nullable, example, examples, discriminator, oneOf, ...schema } = resolveReference(node);
  const convertChild = (child) => toJsonSchema(child, isStrict);
  if (oneOf) schema.anyOf = oneOf;
  for (const key of ['anyOf', 'allOf']) if (schema[key]) schema[key] = schema[key].map(convertChild);
  for (const key of ['items', 'additionalProperties'])
    if (typeof schema[key] === 'object') schema[key] = convertChild(schema[key]);
  if (schema.properties) {
    schema.properties = Object.fromEntries(
      Object.entries(schema.properties).map(([key, child]) => [key, convertChild(child)]),
    );
    if (isStrict) schema.additionalProperties ??= false;
  }
  return nullable ? { anyOf: [schema, { type: 'null' }], orNull: true } : schema;
}

function addRequiredFields(schema, value) {
  if (value === null || (value === undefined && schema.orNull)) return null;
  if (schema.allOf)
    return schema.allOf.reduce((partialValue, part) => addRequiredFields(part, partialValue), value);
  if (schema.anyOf && !schema.properties) {
    const candidates = schema.anyOf.map((option) => addRequiredFields(option, value));
    return schema.orNull
      ? candidates[0]
      : (candidates.find((candidate, index) => ajv.validate(schema.anyOf[index], candidate)) ?? value);
  }
  if (schema.type === 'array')
    return Array.isArray(value ?? [])
      ? (value ?? []).map((item) => addRequiredFields(schema.items, item))
      : value;
  if (schema.properties) {
    if (typeof (value ?? {}) !== 'object' || Array.isArray(value)) return value;
    const keys = [
      ...(schema.required ?? []),
      ...Object.keys(value ?? {}).filter((key) => value[key] !== undefined),
    ];
    return Object.fromEntries(
      keys.map((key) => [
        key,
        schema.properties[key] ? addRequiredFields(schema.properties[key], value?.[key]) : value?.[key],
      ]),
    );
  }
  const placeholderText =
    schema.format === 'date-time'
      ? '2020-01-01T00:00:00Z'
      : schema.format === 'email'
        ? 'a@example.com'
        : 'https://example.com/';
  return (
    value ??
    schema.enum?.[0] ??
    { string: placeholderText, integer: 0, number: 0, boolean: false, object: {} }[schema.type]
  );
}

export function checkBodyLength(body) {
  if ([...(body ?? '')].length > 65_536)
    throw new HttpError(422, 'Validation Failed: Body is too long (maximum is 65536 characters)');
}
