package sensor

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
)

// target is an HTTP server. It notes each request as the values in it, one after the other, by path.
type target struct {
	test testing.TB
	url  string

	mu       sync.Mutex
	requests map[string][]string
	answer   func(path, values string) int
	gates    map[string]chan struct{}
}

func newTarget(t testing.TB) *target {
	target := &target{test: t, requests: map[string][]string{}, gates: map[string]chan struct{}{}}
	server := httptest.NewServer(target)
	t.Cleanup(server.Close)
	target.url = server.URL
	return target
}

func (t *target) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var body struct{ A, B, C string }
	if json.NewDecoder(r.Body).Decode(&body) != nil {
		return // Its sender was killed.
	}
	path, values := r.URL.Path[1:], body.A+body.B+body.C
	t.mu.Lock()
	t.requests[path] = append(t.requests[path], values)
	answer, gate := t.answer, t.gates[path]
	t.mu.Unlock()
	if gate != nil {
		select {
		case <-gate:
		case <-t.test.Context().Done():
		}
	}
	if answer != nil {
		w.WriteHeader(answer(path, values))
	}
}

func (t *target) answerWith(answer func(path, values string) int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.answer = answer
}

// refuse has these requests fail, each given as path/values.
func (t *target) refuse(requests ...string) {
	t.answerWith(func(path, values string) int {
		if slices.Contains(requests, path+"/"+values) {
			return http.StatusServiceUnavailable
		}
		return http.StatusOK
	})
}

// stall leaves the requests for a path unanswered until release.
func (t *target) stall(path string) (release func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	gate := make(chan struct{})
	t.gates[path] = gate
	return func() { close(gate) }
}

func (t *target) got(path string) []string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Clone(t.requests[path])
}

// awaitCount returns the requests once there are at least that many.
func (t *target) awaitCount(path string, count int) []string {
	t.test.Helper()
	eventually(t.test, func(c *assert.CollectT) { assert.GreaterOrEqual(c, len(t.got(path)), count, "got %v", t.got(path)) })
	return t.got(path)
}

func (t *target) expect(path string, want ...string) {
	t.test.Helper()
	assert.Equal(t.test, want, t.awaitCount(path, len(want)))
}
