"""Sends and receives with the Python SDK. The protocol is described in ../peer_test.go.

The argument "v1" picks the SDK's first API, which writes and reads headers in another way.
"""

import json
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Lock
from typing import Any
from urllib.request import Request, urlopen

from cloudevents.core.bindings import http
from cloudevents.core.v1.event import CloudEvent
from cloudevents.v1 import conversion
from cloudevents.v1 import http as first_http

FIRST_API = sys.argv[1:] == ["v1"]
output = Lock()


def send(url: str, structured: bool, attributes: dict[str, Any], data: dict[str, Any]) -> None:
    if FIRST_API:
        convert = conversion.to_structured if structured else conversion.to_binary
        headers, body = convert(first_http.CloudEvent(attributes, data))
    else:
        write = http.to_structured_event if structured else http.to_binary_event
        message = write(CloudEvent(attributes, data))
        headers, body = message.headers, message.body
    urlopen(Request(url, body, headers)).close()


def receive(headers: dict[str, str], body: bytes) -> None:
    if FIRST_API:
        first = first_http.from_http(headers, body)
        read = {"attributes": dict(first.get_attributes()), "data": first.get_data()}
    else:
        event = http.from_http_event(http.HTTPMessage(headers, body))
        read = {"attributes": event.get_attributes(), "data": event.get_data()}
    with output:
        print(json.dumps(read, default=str), flush=True)


class Handler(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers["Content-Length"]))
        status, answer = 202, b""
        try:
            if self.path == "/send":
                send(**json.loads(body))
            else:
                receive(dict(self.headers), body)
        except (ValueError, OSError) as error:
            status, answer = 400, repr(error).encode()
        self.send_response_only(status)
        self.send_header("Content-Length", str(len(answer)))
        self.end_headers()
        self.wfile.write(answer)


class Server(ThreadingHTTPServer):
    request_queue_size = 128


server = Server(("127.0.0.1", 0), Handler)
print(server.server_port, flush=True)
server.serve_forever()
