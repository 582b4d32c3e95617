// Package kubeobjects stands in for the discovery, RBAC and single-object requests of a Kubernetes API server.
package kubeobjects

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"testing"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
)

// Account is who every client is.
const Account = "system:serviceaccount:ns:runner"

var (
	pathPattern = regexp.MustCompile(`^/(?:api|apis/([^/]+))/([^/]+)(?:/namespaces/([^/]+))?(?:/([^/]+))?(?:/([^/]+))?$`)
	verbs       = map[string]string{"GET": "get", "POST": "create", "PUT": "update", "PATCH": "patch", "DELETE": "delete"}
)

// Request is a request for an object.
type Request struct {
	Verb, Namespace, Name, ContentType, Query string
	Resource                                  schema.GroupResource
}

func (r Request) key() string { return r.Resource.Resource + "/" + r.Namespace + "/" + r.Name }

// Server keeps objects under keys such as "jobs/ns/name". It takes every patch for a merge patch.
type Server struct {
	url string

	mutex       sync.Mutex
	kinds       map[schema.GroupVersion][]metav1.APIResource
	objects     map[string]*unstructured.Unstructured
	version     int
	requests    []Request
	allowed     []string
	admit       func(Request) *apierrors.StatusError
	loseAnswers int
}

// Start serves no kind until it is told to, and stops with the test.
func Start(t *testing.T) *Server {
	s := &Server{kinds: map[schema.GroupVersion][]metav1.APIResource{}, objects: map[string]*unstructured.Unstructured{}}
	server := httptest.NewServer(http.HandlerFunc(s.serve))
	t.Cleanup(server.Close)
	s.url = server.URL
	return s
}

// Config reaches the server.
func (s *Server) Config() (*rest.Config, error) {
	return &rest.Config{Host: s.url, Transport: &http.Transport{}}, nil
}

func (s *Server) locked(do func()) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	do()
}

// AddKind serves a kind, which like most has a subresource of the same kind.
func (s *Server) AddKind(apiVersion, kind, plural string, namespaced bool) {
	version := schema.FromAPIVersionAndKind(apiVersion, kind).GroupVersion()
	s.locked(func() {
		for _, name := range []string{plural + "/status", plural} {
			s.kinds[version] = append(s.kinds[version], metav1.APIResource{Name: name, Kind: kind, Namespaced: namespaced})
		}
	})
}

// Allow forbids all other verbs.
func (s *Server) Allow(verbs ...string) { s.locked(func() { s.allowed = verbs }) }

// Admit has a function see each request first. It may refuse it, and may call the server's methods.
func (s *Server) Admit(admit func(Request) *apierrors.StatusError) {
	s.locked(func() { s.admit = admit })
}

// LoseAnswer carries out the next create, and hangs up.
func (s *Server) LoseAnswer() { s.locked(func() { s.loseAnswers++ }) }

// Requests lists those so far.
func (s *Server) Requests() (requests []Request) {
	s.locked(func() { requests = slices.Clone(s.requests) })
	return requests
}

// Keys lists the objects.
func (s *Server) Keys() (keys []string) {
	s.locked(func() { keys = slices.Sorted(maps.Keys(s.objects)) })
	return keys
}

// Get returns an object, or nil.
func (s *Server) Get(key string) (object *unstructured.Unstructured) {
	s.locked(func() { object = s.objects[key].DeepCopy() })
	return object
}

// Merge applies a merge patch to an object, which need not exist. It panics unless the result has a kind.
func (s *Server) Merge(key, patch string) { s.locked(func() { s.merge(key, []byte(patch)) }) }

func (s *Server) merge(key string, patch []byte) {
	stored := []byte("{}")
	if object, exists := s.objects[key]; exists {
		stored = must(object.MarshalJSON())
	}
	s.store(key, decode(must(jsonpatch.MergePatch(stored, patch))))
}

func (s *Server) store(key string, object *unstructured.Unstructured) {
	s.version++
	object.SetResourceVersion(strconv.Itoa(s.version))
	s.objects[key] = object
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	answer, refusal := s.answer(r)
	if refusal != nil {
		status := refusal.Status()
		status.APIVersion, status.Kind = "v1", "Status"
		w.WriteHeader(int(status.Code))
		answer = status
	}
	_ = json.NewEncoder(w).Encode(answer)
}

func (s *Server) answer(r *http.Request) (answer any, refusal *apierrors.StatusError) {
	path := pathPattern.FindStringSubmatch(r.URL.Path)
	if path == nil {
		return nil, apierrors.NewBadRequest("no such path")
	}
	if path[4] == "" {
		var served metav1.APIResourceList
		s.locked(func() { served.APIResources = s.kinds[schema.GroupVersion{Group: path[1], Version: path[2]}] })
		if served.APIResources == nil {
			return nil, apierrors.NewNotFound(schema.GroupResource{}, "")
		}
		return served, nil
	}
	body := must(io.ReadAll(r.Body))
	request := Request{verbs[r.Method], path[3], path[5], r.Header.Get("Content-Type"), r.URL.RawQuery, schema.GroupResource{Group: path[1], Resource: path[4]}}
	if request.Verb == "create" {
		request.Name = decode(body).GetName()
	}
	var admit func(Request) *apierrors.StatusError
	s.locked(func() { s.requests, admit = append(s.requests, request), s.admit })
	if admit != nil {
		if refusal := admit(request); refusal != nil {
			return nil, refusal
		}
	}
	s.locked(func() {
		if refusal = s.act(request, body); s.objects[request.key()] != nil {
			answer = s.objects[request.key()].DeepCopy()
		}
	})
	return answer, refusal
}

func (s *Server) act(r Request, body []byte) *apierrors.StatusError {
	stored, exists := s.objects[r.key()]
	switch {
	case s.allowed != nil && !slices.Contains(s.allowed, r.Verb):
		return apierrors.NewForbidden(r.Resource, r.Name,
			fmt.Errorf("User %q cannot %s resource %q in API group %q", Account, r.Verb, r.Resource.Resource, r.Resource.Group)) //nolint:staticcheck // The real server's words.
	case r.Verb == "create" && exists:
		return apierrors.NewAlreadyExists(r.Resource, r.Name)
	case r.Verb == "create":
		s.store(r.key(), decode(body))
		if s.loseAnswers > 0 {
			s.loseAnswers--
			panic(http.ErrAbortHandler)
		}
	case !exists && r.ContentType != string(types.ApplyYAMLPatchType):
		return apierrors.NewNotFound(r.Resource, r.Name)
	case r.Verb == "update" && decode(body).GetResourceVersion() != stored.GetResourceVersion():
		return apierrors.NewConflict(r.Resource, r.Name, errors.New("the object has been modified"))
	case r.Verb == "update":
		s.store(r.key(), decode(body))
	case r.Verb == "patch":
		s.merge(r.key(), body)
	case r.Verb == "delete":
		delete(s.objects, r.key())
	}
	return nil
}

func decode(data []byte) *unstructured.Unstructured {
	object := &unstructured.Unstructured{}
	return must(object, object.UnmarshalJSON(data))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
