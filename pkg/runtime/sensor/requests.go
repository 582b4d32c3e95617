package sensor

import (
	"context"

	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/reader"
)

// handle answers a request about failed and held events, once every trigger has loaded its own.
func (p *pod) handle(ctx context.Context, request tapapi.Request) tapapi.Response {
	if request.Namespace != p.Namespace || request.Name != p.Name || len(p.runners) == 0 {
		return tapapi.Response{}
	}
	readers := map[string]*reader.Reader{}
	for _, r := range p.runners {
		open := r.open.Load()
		if open == nil {
			return tapapi.Response{}
		}
		if request.Part == "" || request.Part == r.name {
			readers[r.name] = open.events
		}
	}
	if len(readers) == 0 {
		return tapapi.Response{Serves: true, Refusal: "the Sensor has no trigger of that name"}
	}
	var responses []tapapi.Response
	for name, events := range readers {
		response := events.Handle(ctx, request)
		for i := range response.Events {
			response.Events[i].Part = name
		}
		responses = append(responses, response)
	}
	return reader.Merge(request, responses...)
}
