package github

import (
	"fmt"
	"net/http"
	"strconv"

	"github.com/millrace-dev/millrace/test/standin/internal/hookapi"
)

// Attempt is an entry in a hook's log.
type Attempt = hookapi.Attempt

// Send makes the one attempt that GitHub makes by itself, and returns the status.
func (s *Server) Send(owner string, hook int, guid, body string) int {
	return s.send(owner, Attempt{Hook: hook, Key: guid, Body: body})
}

func (s *Server) send(owner string, attempt Attempt) int {
	attempt.Header = http.Header{
		"X-Github-Event": {"push"}, "X-Github-Delivery": {attempt.Key},
		"X-Hub-Signature-256": {Signature(s.Hooks(owner)[attempt.Hook].Config.Secret, attempt.Body)},
	}
	return s.Attempt(attempt)
}

func (s *Server) listDeliveries(w http.ResponseWriter, r *http.Request, _ string, hook int) {
	cursor, _ := strconv.Atoi(r.URL.Query().Get("cursor"))
	page := []any{}
	for _, attempt := range s.Log(hook) {
		if cursor != 0 && attempt.ID > cursor {
			continue
		}
		if len(page) == hookapi.LogPageSize {
			w.Header().Set("Link", fmt.Sprintf(`<http://%s%s?cursor=%d>; rel="next"`, r.Host, r.URL.Path, attempt.ID))
			break
		}
		page = append(page, map[string]any{
			"id": attempt.ID, "guid": attempt.Key, "delivered_at": attempt.At, "redelivery": attempt.Again, "status_code": attempt.Status,
		})
	}
	s.AnswerList(w, r, page)
}

func (s *Server) redeliver(w http.ResponseWriter, r *http.Request, owner string, hook int) {
	if attempt, exists := s.Logged(w, r, hook); exists {
		attempt.Again = true
		s.send(owner, attempt)
		hookapi.Answer(w, http.StatusAccepted, struct{}{})
	}
}
