package admin

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"maps"
	"net/http"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
)

// keptChanges is how far a reader may fall behind before it gets everything again.
const keptChanges = 4096

// Board is what the pod has loaded. It serves the protocol of package podstatus.
type Board struct {
	// epoch tells this process's cursors from those of the one before a restart.
	epoch string

	mu           sync.Mutex
	channels     map[routes.Key]podstatus.Channel
	serviceError string
	health       *podstatus.Health
	routes       *podstatus.Routes
	// changes is a ring of the keys that changed, and count their number so far. The empty key is no channel.
	changes [keptChanges]routes.Key
	count   int
	changed chan struct{}
}

// NewBoard returns a board for a pod that has not reached its Service yet.
func NewBoard() *Board {
	return &Board{
		epoch:        rand.Text() + "-",
		channels:     map[routes.Key]podstatus.Channel{},
		serviceError: "the pod is starting",
		changed:      make(chan struct{}),
	}
}

// NewHealthBoard returns a board for a pod that reports its health, and has no channels.
func NewHealthBoard(health podstatus.Health) *Board {
	b := NewBoard()
	b.serviceError, b.health = "", &health
	return b
}

// UpdateHealth edits the health, whose Faults is not nil then. Readers are woken if that changes it.
func (b *Board) UpdateHealth(edit func(*podstatus.Health)) {
	b.mu.Lock()
	defer b.mu.Unlock()
	// Answers that are being written still read the old one.
	next := *b.health
	next.Faults = map[string]string{}
	maps.Copy(next.Faults, b.health.Faults)
	edit(&next)
	if !next.Equal(b.health) {
		b.health = &next
		b.record(routes.Key{})
	}
}

// SetRoutes records a report, which must not be changed afterwards. Readers are woken if it is news.
func (b *Board) SetRoutes(report podstatus.Routes) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if !reflect.DeepEqual(&report, b.routes) {
		b.routes = &report
		b.record(routes.Key{})
	}
}

// SetChannel records a channel as loaded or removed.
func (b *Board) SetChannel(channel podstatus.Channel) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if channel.Removed {
		delete(b.channels, channel.Key)
	} else {
		b.channels[channel.Key] = channel
	}
	b.record(channel.Key)
}

// SetServiceError records why the Service does not answer, or with "" that it does.
func (b *Board) SetServiceError(message string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.serviceError != message {
		b.serviceError = message
		b.record(routes.Key{})
	}
}

func (b *Board) record(key routes.Key) {
	b.changes[b.count%keptChanges] = key
	b.count++
	close(b.changed)
	b.changed = make(chan struct{})
}

func (b *Board) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	ctx, cancel := context.WithTimeout(request.Context(), podstatus.Hold)
	defer cancel()

	cursor := request.URL.Query().Get(podstatus.CursorParam)
	report, changed := b.since(cursor)
	if report.Cursor == cursor {
		select {
		case <-changed:
			report, _ = b.since(cursor)
		case <-ctx.Done():
		}
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(report) // It fails only when the reader has gone.
}

func (b *Board) since(cursor string) (podstatus.Report, <-chan struct{}) {
	b.mu.Lock()
	defer b.mu.Unlock()
	report := podstatus.Report{Cursor: b.epoch + strconv.Itoa(b.count), ServiceError: b.serviceError, Health: b.health, Routes: b.routes}

	position, ours := strings.CutPrefix(cursor, b.epoch)
	seen, err := strconv.Atoi(position)
	if !ours || err != nil || seen > b.count || seen < max(0, b.count-keptChanges) {
		report.Complete, report.Channels = true, slices.Collect(maps.Values(b.channels))
		return report, b.changed
	}
	listed := map[routes.Key]bool{{}: true}
	for ; seen < b.count; seen++ {
		key := b.changes[seen%keptChanges]
		if listed[key] {
			continue
		}
		listed[key] = true
		channel, loaded := b.channels[key]
		if !loaded {
			channel = podstatus.Channel{Key: key, Removed: true}
		}
		report.Channels = append(report.Channels, channel)
	}
	return report, b.changed
}
