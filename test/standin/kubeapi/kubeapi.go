// Package kubeapi stands in for the lists and watches of a Kubernetes API server.
package kubeapi

import (
	"encoding/json"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
)

// Widget is the one kind that is served, as widgets.example.com/v1.
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`

	Size  int  `json:"size"`
	Ready bool `json:"ready,omitempty"`
}

type change struct {
	Type   watch.EventType `json:"type"`
	Object Widget          `json:"object"`
}

// Server serves the widgets of namespace ns, two to a page. A resourceVersion is a length of history, plus one.
type Server struct {
	mutex     sync.Mutex
	widgets   map[string]Widget
	history   []change
	forgotten int
	lists     int
	// Refuse answers a verb with a status and nothing else.
	Refuse map[string]int
}

// New returns a server without widgets.
func New() *Server { return &Server{widgets: map[string]Widget{}} }

func (s *Server) locked(do func()) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	do()
}

func (s *Server) version() int { return len(s.history) + 1 }

// Put creates or updates a widget.
func (s *Server) Put(name string, size int, edits ...func(*Widget)) {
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

// Remove deletes a widget.
func (s *Server) Remove(name string) {
	s.locked(func() {
		w := s.widgets[name]
		w.ResourceVersion = strconv.Itoa(s.version() + 1)
		delete(s.widgets, name)
		s.history = append(s.history, change{watch.Deleted, w})
	})
}

// Compact forgets all versions but the present one.
func (s *Server) Compact() { s.locked(func() { s.forgotten = s.version() }) }

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	verb, serve := "list", s.list
	if r.URL.Query().Has("watch") {
		verb, serve = "watch", s.watch
	}
	selector, err := labels.Parse(r.URL.Query().Get("labelSelector"))
	switch {
	case s.Refuse[verb] != 0:
		w.WriteHeader(s.Refuse[verb])
	case err != nil || r.URL.Path != "/apis/example.com/v1/namespaces/ns/widgets":
		w.WriteHeader(http.StatusNotFound)
	default:
		serve(w, r, selector)
	}
}

func (s *Server) list(w http.ResponseWriter, r *http.Request, selector labels.Selector) {
	page := struct {
		metav1.TypeMeta `json:",inline"`
		metav1.ListMeta `json:"metadata"`

		Items []Widget `json:"items"`
	}{TypeMeta: metav1.TypeMeta{APIVersion: "example.com/v1", Kind: "WidgetList"}}
	query := r.URL.Query()
	version, after, continued := strings.Cut(query.Get("continue"), "/")
	if continued && query.Has("resourceVersion") {
		w.WriteHeader(http.StatusBadRequest)
		return
	}
	var widgets map[string]Widget
	s.locked(func() {
		if query.Get("resourceVersionMatch") == string(metav1.ResourceVersionMatchExact) {
			version = query.Get("resourceVersion")
		} else if !continued {
			version, s.lists = strconv.Itoa(s.version()), s.lists+1
		}
		widgets = s.at(version)
	})
	if widgets == nil {
		w.WriteHeader(http.StatusGone)
		return
	}
	page.ResourceVersion = version
	named := fields.ParseSelectorOrDie(query.Get("fieldSelector"))
	for _, name := range slices.Sorted(maps.Keys(widgets)) {
		if len(page.Items) == 2 && query.Has("limit") {
			page.Continue = version + "/" + page.Items[1].Name
		} else if name > after && named.Matches(fields.Set{"metadata.name": name}) && selector.Matches(labels.Set(widgets[name].Labels)) {
			page.Items = append(page.Items, widgets[name])
		}
	}
	_ = json.NewEncoder(w).Encode(page)
}

// at returns nil for a version that it does not have.
func (s *Server) at(text string) map[string]Widget {
	version, _ := strconv.Atoi(text)
	if version < max(s.forgotten, 1) || version > s.version() {
		return nil
	}
	widgets := map[string]Widget{}
	for _, c := range s.history[:version-1] {
		if widgets[c.Object.Name] = c.Object; c.Type == watch.Deleted {
			delete(widgets, c.Object.Name)
		}
	}
	return widgets
}

// Lists counts the lists of the present state.
func (s *Server) Lists() (count int) {
	s.locked(func() { count = s.lists })
	return count
}

func (s *Server) watch(w http.ResponseWriter, r *http.Request, selector labels.Selector) {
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
