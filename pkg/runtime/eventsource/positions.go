package eventsource

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/source/sourcespec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/buspod"
)

const (
	storeInterval = time.Second
	// refreshInterval keeps positions that do not move from expiring, and brings them back to a bus that has lost them.
	refreshInterval  = time.Minute
	lastStoreTimeout = 5 * time.Second
)

// note is what the election keeps. Later releases must read it.
type note struct {
	UID       string            `json:"uid"`
	Positions map[string]string `json:"positions"`
}

// positions carries the listeners' positions from term to term.
type positions struct {
	uid  string
	warn func(string)
	// parts are those of the listeners that have a position, by its key.
	parts map[string]*buspod.Part
	// loaded is closed once this term has read what the last one stored.
	loaded chan struct{}

	mu      sync.Mutex
	current map[string]string
	changed bool

	// storing keeps the writes in order, and guards the rest. storedAt is zero after a failure.
	storing  sync.Mutex
	storedAt time.Time
	// stored is the note that this pod has last read or written, and attempted the last that it may have written.
	stored, attempted []byte
}

// register adds an event, and returns the key of its position. The key is short because a Kafka bus keeps only 4 KiB.
func (p *positions) register(event sourcespec.Event, origin []string, part *buspod.Part) string {
	sum := sha256.Sum256([]byte(strings.Join(append([]string{event.Type, event.Name}, origin...), "\x00")))
	key := base64.RawURLEncoding.EncodeToString(sum[:8])
	p.parts[key] = part
	return key
}

// keepDuring stores the positions while work runs, and once more when it has returned.
func (p *positions) keepDuring(ctx context.Context, term bus.Term, work func()) {
	var keeping sync.WaitGroup
	if len(p.parts) == 0 {
		keeping.Go(func() { forgetPositions(ctx, term) })
		work()
		keeping.Wait()
		return
	}
	defer p.warn("")
	p.loaded = make(chan struct{})
	keeping.Go(func() {
		for !p.load(ctx, term) {
			if !sleep.For(ctx, storeInterval) {
				return
			}
		}
		storeAtIntervals(ctx, func(ctx context.Context) error { return p.store(ctx, term) }, p.warn)
	})
	work()
	keeping.Wait()
	// A load that failed as the term ended may have reported after the listeners.
	for _, part := range p.parts {
		part.Rest()
	}

	select {
	case <-p.loaded:
		last, cancel := context.WithTimeout(context.WithoutCancel(ctx), lastStoreTimeout)
		defer cancel()
		if err := p.store(last, term); err != nil {
			klog.InfoS("The next pod may repeat the last events", "cause", buspod.Describe(err))
		}
	default:
	}
}

// forgetPositions clears the stored positions, so that an event that returns to the spec does not catch up on the time between.
func forgetPositions(ctx context.Context, term bus.Term) {
	var stored note
	if text, err := term.Load(ctx); err == nil && json.Unmarshal(text, &stored) == nil && len(stored.Positions) > 0 {
		_ = term.Store(ctx, []byte("{}")) // The note expires in any case.
	}
}

func (p *positions) load(ctx context.Context, term bus.Term) bool {
	text, err := term.Load(ctx)
	if err != nil {
		for _, part := range p.parts {
			if ctx.Err() == nil {
				part.Report(fmt.Errorf("read the position from the bus: %w", err))
			}
		}
		return false
	}
	defer close(p.loaded)
	// A term that ends in an outage cannot store its last positions. They hold while no other pod has stored any.
	if p.current != nil && (len(text) == 0 || bytes.Equal(text, p.stored) || bytes.Equal(text, p.attempted)) {
		p.changed = true
		return true
	}
	p.stored = text
	var stored note
	if err := json.Unmarshal(text, &stored); err != nil && len(text) > 0 {
		klog.InfoS("The stored positions are damaged, and are passed over", "cause", err)
	}
	p.current, p.changed = map[string]string{}, false
	for key := range p.parts {
		if position := stored.Positions[key]; position != "" && stored.UID == p.uid {
			p.current[key] = position
		}
	}
	return true
}

// await returns the stored position, or "" if there is none. It fails only when ctx ends.
func (p *positions) await(ctx context.Context, key string) (string, error) {
	select {
	case <-ctx.Done():
		return "", ctx.Err()
	case <-p.loaded:
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.current[key], nil
}

// set records a position. It stores a first one at once: after a crash a late position repeats events, but a missing one loses them.
func (p *positions) set(ctx context.Context, term bus.Term, key, position string) {
	p.mu.Lock()
	previous := p.current[key]
	p.current[key], p.changed = position, p.changed || position != previous
	p.mu.Unlock()
	if previous == "" {
		_ = p.store(ctx, term) // The background tries again, and reports.
	}
}

func (p *positions) store(ctx context.Context, term bus.Term) error {
	p.storing.Lock()
	defer p.storing.Unlock()
	p.mu.Lock()
	if !p.changed && time.Since(p.storedAt) < refreshInterval {
		p.mu.Unlock()
		return nil
	}
	text, err := json.Marshal(note{p.uid, p.current})
	p.changed, p.storedAt = false, time.Time{}
	p.mu.Unlock()
	if err == nil {
		p.attempted, err = text, term.Store(ctx, text)
	}
	switch {
	case errors.Is(err, bus.ErrNoteTooLarge):
		return fmt.Errorf("the positions of %d events are %w; split the EventSource", len(p.parts), err)
	case err != nil:
		return fmt.Errorf("store the positions on the bus: %w", err)
	}
	p.stored, p.storedAt = text, time.Now()
	return nil
}
