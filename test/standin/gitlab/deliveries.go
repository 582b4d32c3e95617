package gitlab

import (
	"crypto/rand"
	"net/http"
	"strconv"

	"github.com/millrace-dev/millrace/test/standin/internal/hookapi"
)

// IsDisabled is true after four failures in a row. Unlike GitLab's, that does not end with time. No edit ends it, only a test that succeeds.
func (h Hook) IsDisabled() bool { return h.Failures > 3 }

// Push makes the one attempt that GitLab makes by itself, and returns the status.
// If the hook is disabled or does not send pushes, the event is not even logged, and that is -1.
func (s *Server) Push(owner string, id int, body string) int {
	if hook := s.Hooks(owner)[id]; hook.IsDisabled() || !hook.PushEvents {
		return -1
	}
	return s.send(owner, hookapi.Attempt{Hook: id, Key: rand.Text(), Body: body})
}

func (s *Server) send(owner string, attempt hookapi.Attempt) int {
	hook := s.Hooks(owner)[attempt.Hook]
	attempt.Header = http.Header{"Idempotency-Key": {attempt.Key}, "X-Gitlab-Token": {hook.Token}}
	if hook.Header != "" {
		attempt.Header.Set(hook.Header, "1")
	}
	status := s.Attempt(attempt)
	s.Edit(owner, attempt.Hook, func(hook *Hook) {
		if hook.Failures++; status/100 == 2 {
			hook.Failures = 0
		}
	})
	return status
}

func (s *Server) listEvents(w http.ResponseWriter, r *http.Request, _ string, hook int) {
	number, _ := strconv.Atoi(r.URL.Query().Get("page"))
	number = max(number, 1)
	log, page := s.Log(hook), []any{}
	for i, attempt := range log {
		if i/hookapi.LogPageSize != number-1 {
			continue
		}
		status, headers := strconv.Itoa(attempt.Status), map[string]string{}
		if attempt.Status == 0 {
			status = "internal error"
		}
		for name := range attempt.Header {
			headers[name] = "[REDACTED]"
		}
		headers["Idempotency-Key"] = attempt.Key
		page = append(page, map[string]any{"id": attempt.ID, "created_at": attempt.At, "response_status": status, "request_headers": headers})
	}
	if len(log) > number*hookapi.LogPageSize {
		w.Header().Set("X-Next-Page", strconv.Itoa(number+1))
	}
	s.AnswerList(w, r, page)
}

func (s *Server) resend(w http.ResponseWriter, r *http.Request, owner string, id int) {
	attempt, exists := s.Logged(w, r, id)
	switch {
	case !exists:
	case s.Hooks(owner)[id].IsDisabled() || s.send(owner, attempt) == 0:
		hookapi.Refuse(w, http.StatusUnprocessableEntity)
	default:
		hookapi.Answer(w, http.StatusCreated, struct{}{})
	}
}

// test sends a sample that looks like any push, whatever the hook's state and events.
func (s *Server) test(w http.ResponseWriter, _ *http.Request, owner string, id int) {
	if s.send(owner, hookapi.Attempt{Hook: id, Key: rand.Text(), Body: `"sample"`})/100 != 2 {
		hookapi.Refuse(w, http.StatusUnprocessableEntity)
		return
	}
	hookapi.Answer(w, http.StatusCreated, struct{}{})
}

func (s *Server) editHeader(w http.ResponseWriter, r *http.Request, owner string, id int) {
	name := r.PathValue("name")
	if r.Method == http.MethodDelete {
		if s.Hooks(owner)[id].Header != name {
			hookapi.Refuse(w, http.StatusNotFound)
			return
		}
		name = ""
	}
	s.Edit(owner, id, func(hook *Hook) { hook.Header = name })
	w.WriteHeader(http.StatusNoContent)
}
