package lattice

import (
	"math/rand/v2"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// Reporter is told of requests that no correct client sends. A testing.TB is one.
type Reporter interface {
	Errorf(format string, args ...any)
}

// Server is one region of one account. Its methods may be called at any time, also from Hooks.
type Server struct {
	reporter Reporter

	mu      sync.Mutex
	options Options
	started time.Time
	skipped time.Duration
	random  *rand.Rand
	limiter *rate.Limiter

	groups    []*Group
	creations map[string]creation // by client token

	faults                         []*Fault
	failingCreates, failingDeletes int
	hooks                          Hooks
	calls                          Log
}

// New returns an empty account.
func New(reporter Reporter, options Options) *Server {
	s := &Server{
		reporter:  reporter,
		options:   options,
		started:   time.Now(),
		random:    rand.New(rand.NewPCG(options.Seed, 0)),
		creations: map[string]creation{},
	}
	s.Configure(func(*Options) {})
	return s
}

// Configure changes the options. Delays that have begun keep their length.
func (s *Server) Configure(change func(*Options)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change(&s.options)
	s.options = s.options.withDefaults()
	s.limiter = rate.NewLimiter(rate.Inf, 0)
	if s.options.Rate > 0 {
		s.limiter = rate.NewLimiter(rate.Limit(s.options.Rate), s.options.Burst)
	}
}

// Advance moves the clock forward.
func (s *Server) Advance(by time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.skipped += by
}

func (s *Server) now() time.Time {
	if s.options.ManualClock {
		return s.started.Add(s.skipped)
	}
	return time.Now().Add(s.skipped)
}

// lock takes the lock, brings the state up to the clock, and returns what unlocks.
func (s *Server) lock() (unlock func()) {
	s.mu.Lock()
	s.settle()
	return s.mu.Unlock
}

func (s *Server) newID(prefix string) string {
	const alphabet = "0123456789abcdefghijklmnopqrstuvwxyz"
	id := []byte(prefix)
	for range 17 {
		id = append(id, alphabet[s.random.IntN(len(alphabet))])
	}
	return string(id)
}

func (s *Server) arn(resource string) string {
	return "arn:aws:vpc-lattice:" + s.options.Region + ":" + s.options.Account + ":" + resource
}
