// Package rabbitmq stands in for the part of RabbitMQ's management API that super streams need, with one vhost.
package rabbitmq

import (
	"encoding/json"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"
)

// Password is the one that every user has.
const Password = "open-sesame"

// Binding is one to a queue.
type Binding struct {
	Source      string         `json:"source"`
	Destination string         `json:"destination"`
	Type        string         `json:"destination_type"`
	Key         string         `json:"routing_key"`
	Arguments   map[string]int `json:"arguments"`
}

// State is what a broker holds, and how it behaves.
type State struct {
	// Objects has the declaration of each exchange, queue and policy, by such keys as "queues/orders-0".
	Objects  map[string]json.RawMessage
	Bindings []Binding
	// Requests has an entry such as "PUT queues/orders-0" for each.
	Requests []string
	// Delay holds each answer back. HidesQueues empties the list of queues, as if it were behind.
	Delay       time.Duration
	HidesQueues bool
}

// DeleteQueue takes the queue's bindings too.
func (s *State) DeleteQueue(name string) {
	delete(s.Objects, "queues/"+name)
	s.Bindings = slices.DeleteFunc(s.Bindings, func(b Binding) bool { return b.Destination == name })
}

// Broker is an http.RoundTripper, so it works on a fake clock.
type Broker struct {
	mu    sync.Mutex
	state State
}

// New returns an empty broker.
func New() *Broker { return &Broker{state: State{Objects: map[string]json.RawMessage{}}} }

// With lends out the state.
func (b *Broker) With(use func(*State)) {
	b.mu.Lock()
	defer b.mu.Unlock()
	use(&b.state)
}

// RoundTrip answers a request.
func (b *Broker) RoundTrip(r *http.Request) (*http.Response, error) {
	var delay time.Duration
	b.With(func(s *State) { delay = s.Delay })
	select {
	case <-time.After(delay):
	case <-r.Context().Done():
		return nil, r.Context().Err()
	}
	w := httptest.NewRecorder()
	var err error
	b.With(func(s *State) {
		status, answer := s.serve(r)
		w.WriteHeader(status)
		err = json.NewEncoder(w).Encode(answer)
	})
	return w.Result(), err
}

func (s *State) serve(r *http.Request) (status int, answer any) {
	if _, password, _ := r.BasicAuth(); password != Password {
		return http.StatusUnauthorized, map[string]string{"error": "not_authorized", "reason": "Not_Authorized"}
	}
	_, path, _ := strings.Cut(r.URL.EscapedPath(), "/api/")
	parts := slices.Delete(strings.Split(path, "/"), 1, 2)
	for i := range parts {
		parts[i], _ = url.PathUnescape(parts[i])
	}
	key := strings.Join(parts, "/")
	s.Requests = append(s.Requests, r.Method+" "+key)
	var body json.RawMessage
	_ = json.NewDecoder(r.Body).Decode(&body)

	switch {
	case r.Method == http.MethodPut:
		s.Objects[key] = body
	case r.Method == http.MethodPost:
		bound := Binding{Source: parts[2], Destination: parts[4], Type: "queue"}
		_ = json.Unmarshal(body, &bound)
		s.Bindings = slices.Insert(s.Bindings, 0, bound) // The real list is in no useful order either.
	case key == "queues":
		return http.StatusOK, s.queues()
	case len(parts) == 4:
		return http.StatusOK, slices.DeleteFunc(slices.Clone(s.Bindings), func(b Binding) bool { return b.Source != parts[1] })
	case s.Objects[key] == nil:
		return http.StatusNotFound, map[string]string{"error": "Object Not Found", "reason": "Not Found"}
	case r.Method == http.MethodDelete && parts[0] == "queues":
		s.DeleteQueue(parts[1])
	case r.Method == http.MethodDelete:
		delete(s.Objects, key)
	default:
		return http.StatusOK, s.describe(key)
	}
	return http.StatusCreated, nil
}

func (s *State) describe(key string) (object map[string]any) {
	_ = json.Unmarshal(s.Objects[key], &object)
	kind, name, _ := strings.Cut(key, "/")
	if object["name"] = name; kind == "queues" {
		object["type"] = "classic"
		if arguments, ok := object["arguments"].(map[string]any); ok {
			object["type"] = arguments["x-queue-type"]
		}
	}
	return object
}

func (s *State) queues() (listed []map[string]any) {
	for key := range maps.Keys(s.Objects) {
		if strings.HasPrefix(key, "queues/") && !s.HidesQueues {
			listed = append(listed, s.describe(key))
		}
	}
	return listed
}
