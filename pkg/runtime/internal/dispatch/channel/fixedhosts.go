package channel

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/delivery"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

const (
	// forwardTimeout outlasts the default retries of a Broker, which answers only after them.
	forwardTimeout = 10 * time.Minute
	maxAnswerText  = 1 << 10
)

// forwarded marks a request that a dispatcher has passed on. None passes it on again.
var forwarded = wire.Header{Name: "millrace-forwarded", Value: "true"}

var noSuchObject = wire.Response{Status: http.StatusNotFound, Text: "no such Broker or sink; post to /<namespace>/<name>"}

// forward is a route that another pod serves.
type forward struct {
	service url.URL
	events  *wire.Endpoint
	// Its reading share is charged for a request until that is answered.
	*routeState
}

// Forward makes the fixed hosts pass a route's requests on to its Service, whatever else the table has for it.
func (t *Table) Forward(key routes.Key, service url.URL) {
	t.mu.Lock()
	defer t.mu.Unlock()
	service.Path = key.Path()
	next := &forward{service: service, events: wire.NewEndpoint(&service, nil)}
	if old := t.forwards[key]; old != nil {
		next.routeState = old.routeState
	} else {
		next.routeState = &routeState{key: key, tenant: t.addToTenant(key.Namespace)}
	}
	t.forwards[key] = next
}

// StopForwarding undoes Forward, if there was one.
func (t *Table) StopForwarding(key routes.Key) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.forwards[key] != nil {
		delete(t.forwards, key)
		t.removeFromTenant(key.Namespace)
	}
}

func (t *Table) atFixedHost(key routes.Key) (*forward, *route) {
	t.mu.RLock()
	defer t.mu.RUnlock()
	return t.forwards[key], t.byKey[key]
}

// HandleFixedHost answers a request to one of Knative's fixed hosts, such as broker-ingress.knative-eventing.
func (t *Table) HandleFixedHost(request wire.Request) wire.Response {
	return t.counted(t.handleFixedHost(request))
}

func (t *Table) handleFixedHost(request wire.Request) wire.Response {
	if request.Method == http.MethodGet {
		if key, isJob := jobSinkOf(request.Path); isJob {
			return t.getJob(key, request)
		}
	}
	if request.Method != http.MethodPost {
		return answerOtherMethod(request.Method)
	}
	host := request.Headers.Get("host")
	key, ok := routes.AtFixedHost(host, request.Path)
	if request.Path == "/" {
		return noSuchObject
	} else if !ok {
		return wire.Response{Status: http.StatusBadRequest, Text: "post to /<namespace>/<name>"}
	}
	f, r := t.atFixedHost(key)
	// An address does not tell which of the Services it is.
	for _, key.Kind = range [...]routes.Kind{routes.JobSinkKind, routes.KafkaSinkKind} {
		if f == nil && r == nil && isAddress(host) {
			f, _ = t.atFixedHost(key)
		}
	}
	switch {
	case f != nil:
		return t.pass(f, wire.Post{To: f.events}, request)
	case r != nil:
		return t.traced(r, request)
	}
	return noSuchObject
}

func isAddress(host string) bool {
	if bare, _, err := net.SplitHostPort(host); err == nil {
		host = bare
	}
	_, err := netip.ParseAddr(strings.Trim(host, "[]"))
	return err == nil
}

// jobSinkOf reads /namespaces/<namespace>/name/<name>/sources/<source>/ids/<id>.
func jobSinkOf(path string) (routes.Key, bool) {
	parts := strings.SplitN(path, "/", 7)
	if len(parts) < 7 || parts[1] != "namespaces" || parts[3] != "name" || parts[5] != "sources" {
		return routes.Key{}, false
	}
	return routes.Key{Kind: routes.JobSinkKind, Namespace: parts[2], Name: parts[4]}, true
}

func (t *Table) getJob(key routes.Key, request wire.Request) wire.Response {
	f, _ := t.atFixedHost(key)
	sent, err := url.Parse(request.RawPath)
	if f == nil || err != nil {
		return noSuchObject
	}
	job := f.service
	job.Path, job.RawPath = sent.Path, sent.RawPath
	return t.pass(f, wire.Post{IsGet: true, To: wire.NewEndpoint(&job, nil)}, request)
}

// pass makes one attempt, and leaves checks and retries to the two ends.
func (t *Table) pass(f *forward, post wire.Post, request wire.Request) wire.Response {
	if request.Headers.Get(forwarded.Name) != "" {
		return wire.Response{Status: http.StatusLoopDetected, Text: "the Service " + f.events.Host() + " leads back to the dispatcher"}
	}
	a := f.newAdmission()
	defer a.Release()
	size := senderCost + deliveryCost + event.Event{Headers: request.Headers}.HeaderSize()
	reserve := func(more int) bool {
		size += more
		return a.growTo(t.work, size)
	}
	body, err := request.Body.Read(t.maxEventSize, reserve)
	if err == nil && !reserve(0) {
		err = wire.ErrNoRoom
	}
	if err != nil {
		return t.unread(err)
	}
	post.Headers = [...]wire.Headers{event.Describing(request.Headers), delivery.PassedOn(request.Headers), {forwarded}}
	post.Body, post.Timeout = wire.Pieces{body}, forwardTimeout

	var response wire.Response
	err = t.deliverer.Client.Do(t.work, &post, func(answer *wire.Answer) {
		response = wire.Response{Status: answer.Status, Text: strings.TrimSpace(string(answer.Body.Prefix(maxAnswerText)))}
		response.Headers = slices.DeleteFunc(answer.Headers(), func(h wire.Header) bool {
			return h.Name != "location" && h.Name != "reason" && h.Name != "retry-after"
		})
	})
	// The object exists, so a 404 comes from a pod that has not loaded it yet, or no longer serves it.
	if err != nil || !post.IsGet && response.Status == http.StatusNotFound {
		return wire.Response{Status: http.StatusServiceUnavailable, Headers: retrySoon, Text: "the Service " + f.events.Host() + " does not serve it now" + sendAgain}
	}
	return response
}
