package sensor

import (
	"context"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
)

// handle answers a request about failed and held events for the partitions that are open here, and says which those are.
func (p *pod) handle(ctx context.Context, request tapapi.Request) tapapi.Response {
	if request.Namespace != p.Namespace || request.Name != p.Name || len(p.runners) == 0 {
		return tapapi.Response{}
	}
	var responses []tapapi.Response
	for _, r := range p.runners {
		if request.Part == "" || request.Part == r.name {
			responses = append(responses, r.handle(ctx, request))
		}
	}
	if len(responses) == 0 {
		return tapapi.Response{Serves: true, Refusal: "the Sensor has no trigger of that name"}
	}
	return tapapi.Merge(request, responses...)
}

func (r *runner) handle(ctx context.Context, request tapapi.Request) tapapi.Response {
	responses := []tapapi.Response{{Readers: map[string]podstatus.Partitions{partPrefix + r.name: r.noneServed()}}}
	for _, s := range r.open() {
		response := s.events.Handle(ctx, request)
		if !response.Serves {
			continue
		}
		for i := range response.Events {
			response.Events[i].Part = r.name
		}
		response.Readers = map[string]podstatus.Partitions{partPrefix + r.name: s.served()}
		responses = append(responses, response)
	}
	return tapapi.Merge(request, responses...)
}
