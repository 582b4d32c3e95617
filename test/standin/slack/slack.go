// Package slack stands in for chat.postMessage of Slack's Web API.
package slack

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"sync"
	"time"
)

// Post is a message that was accepted.
type Post struct {
	Timestamp string
	// Fields is the form, without the token.
	Fields url.Values
}

// Server is an http.Handler. The address of its API ends in /api/.
type Server struct {
	*http.ServeMux
	token    string
	channels []string

	mu                  sync.Mutex
	posts               []Post
	limited, retryAfter int
	tooFast             int
	// lastPost is by channel.
	lastPost map[string]time.Time
}

// New returns a server that takes one token, and one message a second for each channel.
func New(token string, channels ...string) *Server {
	s := &Server{ServeMux: http.NewServeMux(), token: token, channels: channels, lastPost: map[string]time.Time{}}
	s.HandleFunc("POST /api/chat.postMessage", s.post)
	return s
}

// Posts returns the messages in the order of their arrival.
func (s *Server) Posts() []Post {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.posts)
}

// Limit answers the next requests with 429.
func (s *Server) Limit(requests, retryAfterSeconds int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.limited, s.retryAfter = requests, retryAfterSeconds
}

// TooFast counts the posts that were refused for following another within a second.
func (s *Server) TooFast() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.tooFast
}

func (s *Server) post(w http.ResponseWriter, r *http.Request) {
	isKnown := r.PostFormValue("token") == s.token || r.Header.Get("Authorization") == "Bearer "+s.token
	r.PostForm.Del("token")
	s.mu.Lock()
	defer s.mu.Unlock()
	w.Header().Set("Content-Type", "application/json")
	switch {
	case s.limited > 0:
		s.limited--
		w.Header().Set("Retry-After", strconv.Itoa(s.retryAfter))
		w.WriteHeader(http.StatusTooManyRequests)
	case !isKnown:
		fmt.Fprint(w, `{"ok":false,"error":"invalid_auth"}`)
	case !slices.Contains(s.channels, r.PostForm.Get("channel")):
		fmt.Fprint(w, `{"ok":false,"error":"channel_not_found"}`)
	case r.PostForm.Get("blocks") == "[{}]":
		fmt.Fprint(w, `{"ok":false,"error":"invalid_blocks"}`)
	case time.Since(s.lastPost[r.PostForm.Get("channel")]) < time.Second:
		s.tooFast++
		w.Header().Set("Retry-After", "1")
		w.WriteHeader(http.StatusTooManyRequests)
	default:
		s.lastPost[r.PostForm.Get("channel")] = time.Now()
		post := Post{fmt.Sprintf("1700000000.%06d", len(s.posts)), r.PostForm}
		s.posts = append(s.posts, post)
		fmt.Fprintf(w, `{"ok":true,"channel":"C1","ts":%q}`, post.Timestamp)
	}
}
