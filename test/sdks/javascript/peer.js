// Sends and receives with the JavaScript SDK. The protocol is described in ../peer_test.go.
import { createServer } from "node:http";
import { json, text } from "node:stream/consumers";
import { CloudEvent, HTTP, Mode, emitterFor, httpTransport } from "cloudevents";

/** @typedef {{url: string, structured: boolean, attributes: Record<string, string>, data: unknown}} Order */

/** @param {Order} order */
async function send({ url, structured, attributes, data }) {
  const emit = emitterFor(httpTransport(url), { mode: structured ? Mode.STRUCTURED : Mode.BINARY });
  await emit(new CloudEvent({ ...attributes, data }));
}

/** @param {import("node:http").IncomingMessage} request */
async function receive(request) {
  const events = HTTP.toEvent({ headers: request.headers, body: await text(request) });
  for (const { data, ...attributes } of [events].flat()) {
    console.log(JSON.stringify({ attributes, data }));
  }
}

const server = createServer(async (request, response) => {
  try {
    if (request.url === "/send") {
      await send(/** @type {Order} */ (await json(request)));
    } else {
      await receive(request);
    }
    response.writeHead(202).end();
  } catch (error) {
    response.writeHead(400).end(String(error));
  }
});
server.listen(0, "127.0.0.1", () => {
  console.log(/** @type {import("node:net").AddressInfo} */ (server.address()).port);
});
