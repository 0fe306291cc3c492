import http from 'node:http';

/** One request with exactly these headers, and the answer's bytes as sent: `fetch` adds and decodes. */
export function request(origin, path, { method = 'GET', headers = {}, json } = {}) {
  const body = json === undefined ? undefined : JSON.stringify(json);
  const options = {
    method,
    agent: false,
    headers: { ...(body && { 'content-type': 'application/json' }), ...headers },
  };
  return new Promise((resolve, reject) => {
    const outgoing = http.request(origin + path, options, (response) => {
      response.toArray().then((chunks) => {
        const bytes = Buffer.concat(chunks);
        resolve({
          status: response.statusCode,
          headers: response.headers,
          bytes,
          text: () => bytes.toString(),
          json: () => JSON.parse(bytes.toString()),
        });
      }, reject);
    });
    outgoing.on('error', reject).end(body);
  });
}
