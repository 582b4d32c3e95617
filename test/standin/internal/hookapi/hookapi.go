// Package hookapi is what the stand-ins for GitHub's and GitLab's hook APIs share.
package hookapi

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"
)

// pageSize is small whatever a client asks for, so that tests meet paging.
const pageSize = 2

// RateLimit is the requests that the token may make, in an hour that never ends.
const RateLimit = 5000

// Dialect is how one server differs.
type Dialect[Hook any] struct {
	// Owner names the repository, or the like, that a request is about.
	Owner      func(*http.Request) string
	Authorized func(*http.Request) bool
	// Show returns a hook as the API lists it.
	Show func(id int, hook Hook) any
	// Merges means that an edit keeps the fields that it leaves out.
	Merges bool
	// RateHeaders begins the names of the headers about the rate limit.
	RateHeaders string
	// Link points an answer to the next page.
	Link func(w http.ResponseWriter, request *http.Request, next int)
}

// Store keeps hooks by their owner. It lets an owner have the same hook twice.
type Store[Hook any] struct {
	// Down makes every answer 503.
	Down atomic.Bool
	// Lists, Creations and Updates count the requests that succeeded.
	Lists, Creations, Updates atomic.Int64
	// Counted is the requests that count against RateLimit: all but those answered with 304.
	Counted atomic.Int64

	dialect Dialect[Hook]
	mu      sync.Mutex
	hooks   map[string]map[int]Hook
	lastID  int
	log     []Attempt
	receive Receiver
}

// NewStore returns a store that knows only those owners.
func NewStore[Hook any](dialect Dialect[Hook], owners []string) *Store[Hook] {
	s := &Store[Hook]{dialect: dialect, hooks: map[string]map[int]Hook{}}
	for _, owner := range owners {
		s.hooks[owner] = map[int]Hook{}
	}
	return s
}

// Hooks returns an owner's hooks by their id.
func (s *Store[Hook]) Hooks(owner string) map[int]Hook {
	s.mu.Lock()
	defer s.mu.Unlock()
	return maps.Clone(s.hooks[owner])
}

// Put stores a hook as a person would: a new one if id is 0. It returns the id.
func (s *Store[Hook]) Put(owner string, id int, hook Hook) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	if id == 0 {
		s.lastID++
		id = s.lastID
	}
	s.hooks[owner][id] = hook
	return id
}

// Edit changes a hook that exists.
func (s *Store[Hook]) Edit(owner string, id int, edit func(*Hook)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	hook := s.hooks[owner][id]
	edit(&hook)
	s.hooks[owner][id] = hook
}

// Delete removes a hook.
func (s *Store[Hook]) Delete(owner string, id int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.hooks[owner], id)
}

// Route serves a collection of hooks at path. update is the method that edits one.
func (s *Store[Hook]) Route(mux *http.ServeMux, path, update string) {
	mux.Handle("GET "+path, s.Guard(s.list))
	mux.Handle("POST "+path, s.Guard(s.write))
	mux.Handle(update+" "+path+"/{id}", s.Guard(s.write))
	mux.Handle("DELETE "+path+"/{id}", s.Guard(func(w http.ResponseWriter, _ *http.Request, owner string, id int) {
		s.Delete(owner, id)
		w.WriteHeader(http.StatusNoContent)
	}))
}

// Guard serves a request that may be made, about an owner and a hook that exist.
func (s *Store[Hook]) Guard(serve func(w http.ResponseWriter, request *http.Request, owner string, id int)) http.HandlerFunc {
	return func(w http.ResponseWriter, request *http.Request) {
		owner := s.dialect.Owner(request)
		id, _ := strconv.Atoi(request.PathValue("id"))
		hooks := s.Hooks(owner)
		left := max(RateLimit-s.Counted.Add(1), -1)
		w.Header().Set(s.dialect.RateHeaders+"Limit", strconv.Itoa(RateLimit))
		w.Header().Set(s.dialect.RateHeaders+"Remaining", fmt.Sprint(max(left, 0)))
		w.Header().Set(s.dialect.RateHeaders+"Reset", fmt.Sprint(time.Now().Add(time.Hour).Unix()))
		switch _, exists := hooks[id]; {
		case left < 0:
			Refuse(w, http.StatusTooManyRequests)
		case s.Down.Load():
			Refuse(w, http.StatusServiceUnavailable)
		case !s.dialect.Authorized(request):
			Refuse(w, http.StatusUnauthorized)
		case hooks == nil || request.PathValue("id") != "" && !exists:
			Refuse(w, http.StatusNotFound)
		default:
			serve(w, request, owner, id)
		}
	}
}

func (s *Store[Hook]) list(w http.ResponseWriter, request *http.Request, owner string, _ int) {
	page, _ := strconv.Atoi(request.URL.Query().Get("page"))
	page = cmp.Or(page, 1)
	hooks, shown := s.Hooks(owner), []any{}
	for i, id := range slices.Sorted(maps.Keys(hooks)) {
		if i/pageSize == page-1 {
			shown = append(shown, s.dialect.Show(id, hooks[id]))
		}
	}
	if len(hooks) > page*pageSize {
		s.dialect.Link(w, request, page+1)
	}
	s.Lists.Add(1)
	s.AnswerList(w, request, shown)
}

// AnswerList sends a page with its ETag, or 304 to a client that has it.
func (s *Store[Hook]) AnswerList(w http.ResponseWriter, request *http.Request, page []any) {
	body, _ := json.Marshal(page) // The stand-ins' types encode.
	etag := fmt.Sprintf(`W/"%x"`, sha256.Sum256(body))
	if w.Header().Set("ETag", etag); request.Header.Get("If-None-Match") == etag {
		s.Counted.Add(-1)
		w.WriteHeader(http.StatusNotModified)
		return
	}
	Answer(w, http.StatusOK, page)
}

func (s *Store[Hook]) write(w http.ResponseWriter, request *http.Request, owner string, id int) {
	var hook Hook
	if s.dialect.Merges {
		hook = s.Hooks(owner)[id]
	}
	if json.NewDecoder(request.Body).Decode(&hook) != nil {
		Refuse(w, http.StatusBadRequest)
		return
	}
	status, counter := http.StatusOK, &s.Updates
	if id == 0 {
		status, counter = http.StatusCreated, &s.Creations
	}
	id = s.Put(owner, id, hook)
	counter.Add(1)
	Answer(w, status, s.dialect.Show(id, hook))
}

// Answer sends JSON.
func Answer(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body)
}

// Refuse sends an error in the form that both servers use.
func Refuse(w http.ResponseWriter, status int) {
	Answer(w, status, map[string]string{"message": http.StatusText(status)})
}
