import aws4 from 'aws4';

const HOST = 'bedrock.amazonaws.com';
const LIFETIME_SECONDS = 12 * 3600;

export function getAwsRegion(env: NodeJS.ProcessEnv): string {
  return env.AWS_REGION || env.AWS_DEFAULT_REGION || 'us-east-1';
}

/**
 * Creates a short-term Bedrock API key, which is a presigned request. The agent uses it instead of the workflow's AWS
 * credentials, which authorize more than inference and which the sandbox cannot mask.
 */
export function createBedrockToken(env: NodeJS.ProcessEnv, now = new Date()): string | undefined {
  const {
    AWS_ACCESS_KEY_ID: accessKeyId,
    AWS_SECRET_ACCESS_KEY: secretAccessKey,
    AWS_SESSION_TOKEN: sessionToken,
  } = env;
  if (!accessKeyId || !secretAccessKey) return undefined;
  const amzDate = now.toISOString().replace(/[:-]|\.\d+/g, '');
  const { path } = aws4.sign(
    {
      method: 'POST',
      host: HOST,
      path: `/?Action=CallWithBearerToken&X-Amz-Expires=${LIFETIME_SECONDS}&X-Amz-Date=${amzDate}`,
      service: 'bedrock',
      region: getAwsRegion(env),
      signQuery: true,
    },
    { accessKeyId, secretAccessKey, ...(sessionToken && { sessionToken }) },
  );
  const query = path?.slice('/?'.length).split('&').sort().join('&');
  return `bedrock-api-key-${btoa(`${HOST}/?${query}&Version=1`)}`;
}
