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

	"k8s.io/apimachinery/pkg/types"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
)

// keptChanges is how far a reader may fall behind before it gets everything again.
const keptChanges = 4096

// Board is what the pod has loaded. It serves the protocol of package podstatus.
type Board struct {
	// epoch tells this process's cursors from those of the one before a restart.
	epoch string

	mu           sync.Mutex
	channels     map[types.NamespacedName]podstatus.Channel
	serviceError string
	health       *podstatus.Health
	routes       *podstatus.Routes
	// changes is a ring of the names that changed, and count their number so far. The empty name is no channel.
	changes [keptChanges]types.NamespacedName
	count   int
	changed chan struct{}
}

// NewBoard returns a board for a pod that has not reached its Service yet.
func NewBoard() *Board {
	return &Board{
		epoch:        rand.Text() + "-",
		channels:     map[types.NamespacedName]podstatus.Channel{},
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
		b.record(types.NamespacedName{})
	}
}

// SetRoutes records a report, which must not be changed afterwards. Readers are woken if it is news.
func (b *Board) SetRoutes(routes podstatus.Routes) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if !reflect.DeepEqual(&routes, b.routes) {
		b.routes = &routes
		b.record(types.NamespacedName{})
	}
}

// SetChannel records a channel as loaded or removed.
func (b *Board) SetChannel(channel podstatus.Channel) {
	b.mu.Lock()
	defer b.mu.Unlock()
	name := types.NamespacedName{Namespace: channel.Namespace, Name: channel.Name}
	if channel.Removed {
		delete(b.channels, name)
	} else {
		b.channels[name] = channel
	}
	b.record(name)
}

// SetServiceError records why the Service does not answer, or with "" that it does.
func (b *Board) SetServiceError(message string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.serviceError != message {
		b.serviceError = message
		b.record(types.NamespacedName{})
	}
}

func (b *Board) record(name types.NamespacedName) {
	b.changes[b.count%keptChanges] = name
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
	listed := map[types.NamespacedName]bool{{}: true}
	for ; seen < b.count; seen++ {
		name := b.changes[seen%keptChanges]
		if listed[name] {
			continue
		}
		listed[name] = true
		channel, loaded := b.channels[name]
		if !loaded {
			channel = podstatus.Channel{Namespace: name.Namespace, Name: name.Name, Removed: true}
		}
		report.Channels = append(report.Channels, channel)
	}
	return report, b.changed
}
