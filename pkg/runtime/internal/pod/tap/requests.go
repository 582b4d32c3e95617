package tap

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"time"

	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
)

const maxRequests = 4

// answer serves one Request. That may take minutes, and is canceled if the client leaves.
func (t *Tap) answer(ctx context.Context, conn net.Conn, reader io.Reader) {
	request, err := readRequest(reader)
	ctx = untilHangUp(ctx, conn)
	if err != nil {
		_ = write(conn, tapapi.Response{Refusal: err.Error()})
		return
	}

	answered := make(chan tapapi.Response, 1)
	go func() { answered <- t.handle(ctx, request) }()
	heartbeat := time.Tick(tapapi.Heartbeat)
	for err == nil {
		select {
		case response := <-answered:
			_ = write(conn, response)
			return
		case <-heartbeat:
			_ = conn.SetWriteDeadline(time.Now().Add(writeTimeout))
			_, err = io.WriteString(conn, "\n")
		}
	}
}

func readRequest(reader io.Reader) (request tapapi.Request, err error) {
	decoder := json.NewDecoder(io.LimitReader(reader, tapapi.MaxRequestSize))
	// A later command may narrow a skip by a field that this pod does not know.
	decoder.DisallowUnknownFields()
	switch err = decoder.Decode(&request); {
	case err != nil:
		return request, fmt.Errorf("the request must be JSON of at most %d bytes, from a command no newer than the pod: %w", tapapi.MaxRequestSize, err)
	case request.Verb != tapapi.List && request.Verb != tapapi.Retry && request.Verb != tapapi.Skip:
		return request, fmt.Errorf("this pod does not know the verb %.40q", request.Verb)
	case request.State != "" && request.State != tapapi.Held && request.State != tapapi.Failed:
		return request, fmt.Errorf("this pod does not know the state %.40q", request.State)
	case request.Limit < 0 || request.Limit > tapapi.MaxLimit:
		return request, fmt.Errorf("the limit is %d; it must be 0 to %d", request.Limit, tapapi.MaxLimit)
	}
	return request, nil
}

func (t *Tap) handle(ctx context.Context, request tapapi.Request) tapapi.Response {
	if t.Handle == nil {
		return tapapi.Response{}
	}
	running := t.requests.Add(1)
	defer t.requests.Add(-1)
	if running > maxRequests {
		return tapapi.Response{Refusal: fmt.Sprintf("%d other requests are under way, which is the limit; try again", maxRequests)}
	}
	response := t.Handle(ctx, request)
	if request.Verb != tapapi.List && response.Serves {
		const logged = 20
		klog.InfoS("A user has dealt with unfinished events", "verb", request.Verb, "object", klog.KRef(request.Namespace, request.Name),
			"part", request.Part, "state", request.State, "ids", request.IDs[:min(len(request.IDs), logged)], "count", response.Count)
	}
	return response
}
