package hookapi

import (
	"net/http"
	"slices"
	"strconv"
	"time"
)

// LogPageSize is that of a list of attempts.
const LogPageSize = 5

// Attempt is an entry in a hook's log.
type Attempt struct {
	ID, Hook int
	// Key is the same in all attempts at one delivery.
	Key, Body string
	Header    http.Header
	At        time.Time
	// Status is 0 for no answer.
	Status int
	Again  bool
}

// Receiver takes the place of a hook's URL. It returns the status, or 0 for no answer.
type Receiver func(header http.Header, body string) int

// Receive replaces the receiver of all hooks. With nil nobody answers.
func (s *Store[Hook]) Receive(receive Receiver) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.receive = receive
}

// Attempt delivers, logs that, and returns the status.
func (s *Store[Hook]) Attempt(attempt Attempt) int {
	s.mu.Lock()
	receive := s.receive
	s.mu.Unlock()
	if attempt.At, attempt.Status = time.Now(), 0; receive != nil {
		attempt.Status = receive(attempt.Header, attempt.Body)
	}
	s.Record(attempt)
	return attempt.Status
}

// Record only logs an attempt.
func (s *Store[Hook]) Record(attempt Attempt) {
	s.mu.Lock()
	defer s.mu.Unlock()
	attempt.ID = len(s.log) + 1
	s.log = append(s.log, attempt)
}

// Log returns a hook's attempts, the newest first.
func (s *Store[Hook]) Log(hook int) (attempts []Attempt) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, attempt := range slices.Backward(s.log) {
		if attempt.Hook == hook {
			attempts = append(attempts, attempt)
		}
	}
	return attempts
}

// Logged returns the attempt that a request's path names as {attempt}, or answers 404.
func (s *Store[Hook]) Logged(w http.ResponseWriter, request *http.Request, hook int) (Attempt, bool) {
	for _, attempt := range s.Log(hook) {
		if strconv.Itoa(attempt.ID) == request.PathValue("attempt") {
			return attempt, true
		}
	}
	Refuse(w, http.StatusNotFound)
	return Attempt{}, false
}
