package jobsink

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/jobsinkapi"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/admin"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/metrics"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/tap"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

const (
	// maxConcurrent bounds the requests that are read and served at a time. The others wait for longestWait.
	maxConcurrent = 16
	longestWait   = 5 * time.Second
	// maxBatch bounds the Jobs of one request, and requestTimeout the time for creating them.
	maxBatch       = 100
	requestTimeout = 30 * time.Second
)

var retrySoon = wire.Headers{{Name: "Retry-After", Value: "1"}}

// receiver answers the requests to a namespace's JobSinks.
type receiver struct {
	cluster   cluster
	namespace string
	slots     chan struct{}
	board     *admin.Board
	metrics   *metrics.Set
	tap       tap.Tap
}

func newReceiver(c cluster, namespace string) *receiver {
	return &receiver{
		cluster: c, namespace: namespace, slots: make(chan struct{}, maxConcurrent),
		board: admin.NewHealthBoard(podstatus.Health{Pending: 1}), metrics: metrics.NewSet(func() int { return 0 }),
	}
}

func (r *receiver) handle(ctx context.Context, request wire.Request) (response wire.Response) {
	defer func() {
		if response.Status >= http.StatusBadRequest && request.Method != http.MethodGet {
			r.metrics.Refused(response.Status)
		}
	}()
	if request.Method == http.MethodOptions {
		return wire.Response{Status: http.StatusOK}
	}
	select {
	case r.slots <- struct{}{}:
		defer func() { <-r.slots }()
	case <-time.After(longestWait):
		return wire.Response{Status: http.StatusTooManyRequests, Headers: retrySoon, Text: "too many Jobs are being created; send the event again"}
	}
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	switch request.Method {
	case http.MethodPost:
		return r.post(ctx, request)
	case http.MethodGet:
		return r.get(ctx, request.RawPath)
	default:
		return wire.Response{Status: http.StatusMethodNotAllowed, Headers: wire.Headers{{Name: "Allow", Value: "POST, GET, OPTIONS"}}, Text: "send events with POST"}
	}
}

var noSuchSink = wire.Response{Status: http.StatusNotFound, Text: "no such JobSink in this namespace; use its status.address.url"}

func (r *receiver) post(ctx context.Context, request wire.Request) wire.Response {
	key, ok := routes.ParsePath(request.Path, r.namespace)
	if key.Kind = routes.JobSinkKind; !ok || key.Namespace != r.namespace || len(validation.IsDNS1123Subdomain(key.Name)) > 0 {
		return noSuchSink
	}
	stored, err := r.cluster.sinks.get(ctx, key.Name)
	switch {
	case apierrors.IsNotFound(err) || err == nil && stored.DeletionTimestamp != nil:
		return noSuchSink
	case err != nil:
		return unavailable(fmt.Errorf("read the JobSink: %w", err))
	}
	sink, findings := jobsinkapi.Parse(stored)
	if findings.Err() != nil {
		return unavailable(errors.New("the JobSink is not valid"))
	}
	events, err := readEvents(request)
	if errors.Is(err, wire.ErrTooLarge) {
		return tooLarge
	} else if err != nil {
		return wire.Unread(err)
	}

	topic := tapapi.Topic{Namespace: r.namespace, Name: key.QualifiedName()}
	r.tap.Arrived(topic, events)
	response := r.startJobs(ctx, sink, events)
	if response.Status == http.StatusAccepted {
		r.metrics.Accepted(r.namespace, topic.Name).Add(len(events))
	} else {
		r.tap.Refused(topic, events, response.Status, response.Text)
	}
	return response
}

var tooLarge = wire.Response{
	Status: http.StatusRequestEntityTooLarge,
	Text:   fmt.Sprintf("a request may have %d bytes and %d events, and an event as JSON must fit a Secret of that size", corev1.MaxSecretSize, maxBatch),
}

func readEvents(request wire.Request) ([]event.Event, error) {
	reserve := func(int) bool { return true } // The slots bound the memory.
	body, err := request.Body.Read(corev1.MaxSecretSize, reserve)
	if err == nil {
		body, err = wire.Decompress(request.Headers, body, corev1.MaxSecretSize, reserve)
	}
	if err != nil {
		return nil, err
	}
	return event.ReadForJSON(request.Headers, body)
}

func (r *receiver) startJobs(ctx context.Context, sink jobsinkapi.Sink, events []event.Event) wire.Response {
	if len(events) > maxBatch {
		return tooLarge
	}
	documents := make([][]byte, len(events))
	for i, e := range events {
		pieces, _ := e.Structured()
		if documents[i] = slices.Concat(pieces[:]...); len(documents[i]) > corev1.MaxSecretSize {
			return tooLarge
		}
	}
	response := wire.Response{Status: http.StatusAccepted}
	for i, e := range events {
		source, id := e.Attribute("source"), e.Attribute("id")
		err := r.cluster.ensureJob(ctx, sink, source, id, documents[i])
		r.report(sink.Name, err)
		if err != nil {
			return unavailable(errors.New("the Job or its Secret could not be created, and the JobSink's conditions say why"))
		}
		response.Headers = r.location(sink.Name, source, id)
	}
	if len(events) > 1 {
		response.Headers = nil
	}
	return response
}

// report tells the operator how a JobSink's last event went. Senders are not told, since the error can quote the Job.
func (r *receiver) report(sink string, err error) {
	if errors.Is(err, errLeftOver) {
		return
	}
	r.board.UpdateHealth(func(h *podstatus.Health) {
		if delete(h.Faults, sink); err != nil {
			h.Faults[sink] = fmt.Sprintf("%.500s", err)
		}
	})
}

func unavailable(err error) wire.Response {
	return wire.Response{Status: http.StatusServiceUnavailable, Headers: retrySoon, Text: err.Error() + "; try again"}
}

func (r *receiver) location(sink, source, id string) wire.Headers {
	path := fmt.Sprintf("/namespaces/%s/name/%s/sources/%s/ids/%s", r.namespace, sink, url.PathEscape(source), url.PathEscape(id))
	return wire.Headers{{Name: "Location", Value: path}}
}

// get answers a request for a location with the state of that event's Job.
func (r *receiver) get(ctx context.Context, rawPath string) wire.Response {
	noSuchJob := wire.Response{Status: http.StatusNotFound, Text: "no Job has this location"}
	parts := strings.Split(strings.Trim(rawPath, "/"), "/")
	if len(parts) != 8 || parts[1] != r.namespace || len(validation.IsDNS1123Subdomain(parts[3])) > 0 {
		return noSuchJob
	}
	sink := parts[3]
	source, sourceErr := url.PathUnescape(parts[5])
	id, idErr := url.PathUnescape(parts[7])
	if sourceErr != nil || idErr != nil {
		return noSuchJob
	}
	job, err := r.cluster.findJob(ctx, sink, source, id)
	switch {
	case apierrors.IsNotFound(err) || err == nil && !jobsinkapi.IsJobOf(sink, job):
		return noSuchJob
	case err != nil:
		return unavailable(fmt.Errorf("read the Job: %w", err))
	}
	for _, c := range job.Status.Conditions {
		status, isFinal := map[batchv1.JobConditionType]int{batchv1.JobComplete: http.StatusOK, batchv1.JobFailed: http.StatusBadRequest}[c.Type]
		if isFinal && c.Status == corev1.ConditionTrue {
			return wire.Response{Status: status, Headers: wire.Headers{{Name: "Reason", Value: string(c.Type)}}}
		}
	}
	return wire.Response{Status: http.StatusAccepted, Headers: r.location(sink, source, id)}
}
