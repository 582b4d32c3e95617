package process

import (
	"context"
	"io"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"
)

func (p *process) startStandIns(ctx context.Context) {
	var told sync.Map
	handle := func(w http.ResponseWriter, request *http.Request) {
		parts := append(strings.SplitN(request.URL.Path, "/", 4), "", "", "")
		standIn, exists := p.plan.StandIns[strings.Join(parts[:3], "/")]
		switch {
		case !exists:
			http.NotFound(w, request)
		case standIn.Refusal != "":
			_, again := told.LoadOrStore(standIn.Label, true)
			if !again {
				p.console.warn(standIn.Label, standIn.Refusal)
			}
			http.Error(w, standIn.Label+" "+standIn.Refusal, http.StatusServiceUnavailable)
		default:
			body, err := io.ReadAll(http.MaxBytesReader(w, request.Body, 2*int64(p.plan.Settings.MaxEventSize)))
			if err != nil {
				http.Error(w, err.Error(), http.StatusBadRequest)
				return
			}
			p.console.event(standIn.Label, describeRequest(request, "/"+parts[3]), body)
			w.WriteHeader(http.StatusAccepted)
		}
	}
	server, listener := &http.Server{Handler: http.HandlerFunc(handle), ReadHeaderTimeout: time.Minute}, p.ports.listeners[p.plan.StandInPort]
	p.standIns.start(ctx, p.fail, "the stand-ins for Services", func(ctx context.Context) error {
		context.AfterFunc(ctx, func() { _ = server.Close() })
		return server.Serve(listener)
	})
}

// describeRequest shows a CloudEvent's attributes, and no other header, since those may hold credentials.
func describeRequest(request *http.Request, path string) (words []string) {
	if request.Method != http.MethodPost || path != "/" {
		words = append(words, request.Method, word(path))
	}
	attributes := map[string]string{}
	for header, values := range request.Header {
		if name, isAttribute := strings.CutPrefix(strings.ToLower(header), "ce-"); isAttribute && name != "specversion" && name != "time" {
			attributes[name] = values[0]
		}
	}
	for _, name := range slices.Concat([]string{"type", "source", "id"}, slices.Sorted(maps.Keys(attributes))) {
		if value, left := attributes[name]; left {
			words = append(words, name+"="+word(value))
			delete(attributes, name)
		}
	}
	return words
}
