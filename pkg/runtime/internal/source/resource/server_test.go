package resource

import (
	"encoding/json"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/rest"
	"k8s.io/utils/clock"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

type widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`

	Size  int  `json:"size"`
	Ready bool `json:"ready,omitempty"`
}

type change struct {
	Type   watch.EventType `json:"type"`
	Object widget          `json:"object"`
}

// apiServer serves the widgets of namespace ns, two to a page. A resourceVersion is a length of history, plus one.
type apiServer struct {
	mutex     sync.Mutex
	widgets   map[string]widget
	history   []change
	forgotten int
	lists     int
	// refuse answers a verb with a status and nothing else.
	refuse map[string]int
}

func newAPIServer() *apiServer { return &apiServer{widgets: map[string]widget{}} }

func (s *apiServer) locked(do func()) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	do()
}

func (s *apiServer) version() int { return len(s.history) + 1 }

func (s *apiServer) put(name string, size int, edits ...func(*widget)) {
	s.locked(func() {
		w, exists := s.widgets[name]
		kind := watch.Modified
		if !exists {
			kind, w.APIVersion, w.Kind = watch.Added, "example.com/v1", "Widget"
			w.Name, w.UID, w.CreationTimestamp = name, types.UID("uid"+strconv.Itoa(s.version()+1)), metav1.Now()
		}
		w.Size, w.ResourceVersion = size, strconv.Itoa(s.version()+1)
		for _, edit := range edits {
			edit(&w)
		}
		s.widgets[name], s.history = w, append(s.history, change{kind, w})
	})
}

func (s *apiServer) remove(name string) {
	s.locked(func() {
		w := s.widgets[name]
		w.ResourceVersion = strconv.Itoa(s.version() + 1)
		delete(s.widgets, name)
		s.history = append(s.history, change{watch.Deleted, w})
	})
}

func (s *apiServer) compact() { s.locked(func() { s.forgotten = s.version() }) }

func (s *apiServer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	verb, serve := "list", s.list
	if r.URL.Query().Has("watch") {
		verb, serve = "watch", s.watch
	}
	selector, err := labels.Parse(r.URL.Query().Get("labelSelector"))
	switch {
	case s.refuse[verb] != 0:
		w.WriteHeader(s.refuse[verb])
	case err != nil || r.URL.Path != "/apis/example.com/v1/namespaces/ns/widgets":
		w.WriteHeader(http.StatusNotFound)
	default:
		serve(w, r, selector)
	}
}

func (s *apiServer) list(w http.ResponseWriter, r *http.Request, selector labels.Selector) {
	page := struct {
		metav1.TypeMeta `json:",inline"`
		metav1.ListMeta `json:"metadata"`

		Items []widget `json:"items"`
	}{TypeMeta: metav1.TypeMeta{APIVersion: "example.com/v1", Kind: "WidgetList"}}
	s.locked(func() {
		version, after, continued := strings.Cut(r.URL.Query().Get("continue"), "/")
		if !continued {
			version, s.lists = strconv.Itoa(s.version()), s.lists+1
		}
		page.ResourceVersion = version
		for _, name := range slices.Sorted(maps.Keys(s.widgets)) {
			if len(page.Items) == 2 && r.URL.Query().Has("limit") {
				page.Continue = version + "/" + page.Items[1].Name
			} else if name > after && selector.Matches(labels.Set(s.widgets[name].Labels)) {
				page.Items = append(page.Items, s.widgets[name])
			}
		}
	})
	_ = json.NewEncoder(w).Encode(page)
}

func (s *apiServer) watch(w http.ResponseWriter, r *http.Request, selector labels.Selector) {
	version, _ := strconv.Atoi(r.URL.Query().Get("resourceVersion"))
	for ; r.Context().Err() == nil; time.Sleep(time.Millisecond) {
		var changes []change
		var gone bool
		s.locked(func() { gone, changes, version = version < s.forgotten, s.history[version-1:], s.version() })
		if gone {
			_, _ = w.Write([]byte(`{"type":"ERROR","object":{"apiVersion":"v1","kind":"Status","status":"Failure","reason":"Expired","code":410}}`))
			return
		}
		for _, c := range changes {
			if selector.Matches(labels.Set(c.Object.Labels)) {
				_ = json.NewEncoder(w).Encode(c)
			}
		}
		_ = http.NewResponseController(w).Flush()
	}
}

// listener watches for all types of event, unless edit says otherwise.
func (s *apiServer) listener(t *testing.T, edit func(*eventsv1alpha1.ResourceSource)) source.Listener {
	t.Helper()
	server := httptest.NewServer(s)
	t.Cleanup(server.Close)
	spec := eventsv1alpha1.ResourceSource{
		Namespace: "ns", Group: "example.com", Version: "v1", Resource: "widgets", EventTypes: []string{added, updated, deleted},
	}
	if edit != nil {
		edit(&spec)
	}
	listener, err := New(source.Env{Clock: clock.RealClock{}, Metadata: map[string]string{"team": "a"}, Kube: func() (*rest.Config, error) {
		return &rest.Config{Host: server.URL, QPS: -1}, nil
	}}, spec)
	require.NoError(t, err)
	return listener
}
