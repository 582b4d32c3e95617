package bus

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	// pieceBytes bounds each message of a value, and pieceSlack is more than a bus adds to one.
	pieceBytes, pieceSlack = 512 << 10, 192
	// orphanAge is how old a piece must be before it is taken for one whose Put was cut short.
	orphanAge = time.Hour
	// scanTimeout bounds a listing, which reads all of an owner's keys.
	scanTimeout = 2 * time.Minute
	// parallelRemovals bounds the requests of one clean-up.
	parallelRemovals = 16
	// UnknownOffset is the offset of an entry that must be looked up by its key.
	UnknownOffset = -1
	// HeadHeader is the message header that carries a head, on JetStream in base64.
	HeadHeader = "Millrace-Head"
)

// ErrGone is an item that is no longer on the bus.
var ErrGone = errors.New("it is no longer on the bus")

// Aside keeps an owner's values of any size on the bus, outside its order of events, until they are deleted.
// It takes no room there before the first Put. It is safe for concurrent use, but an Item is not.
// Each method makes one attempt, in bounded time.
type Aside struct {
	log     KeyedLog
	timing  Timing
	explain func(error) string
}

// NewAside returns the Aside that is kept in log. explain words that one's errors for status.
func NewAside(log KeyedLog, timing Timing, explain func(error) string) *Aside {
	return &Aside{log: log, timing: timing, explain: explain}
}

// Item is a value in an Aside. Group and Name are letters, digits, - and _.
type Item struct {
	Group, Name string
	// Summary is a short JSON document, which List returns without reading the value.
	Summary json.RawMessage
	// Size is that of the value.
	Size int

	// pieces begins with the head, and is empty until the item is stored.
	pieces []LogEntry
}

// IsStored reports whether the item came from List, or has been Put.
func (i *Item) IsStored() bool { return len(i.pieces) > 0 }

// head describes a value. It is stored with the first piece, under the key <group>.<name>. The other pieces are written
// before it, under <group>.<name>.<batch>-<1 to more>, so that a value is replaced as a whole. Later releases must read it.
type head struct {
	Summary json.RawMessage `json:"summary,omitempty"`
	Size    int             `json:"size"`
	Batch   string          `json:"batch,omitempty"`
	More    int             `json:"more,omitempty"`
}

func (h head) pieceKey(key string, number int) string {
	return key + "." + h.Batch + "-" + strconv.Itoa(number)
}

// LogEntry is the latest message of a key, without its value.
type LogEntry struct {
	Key    string
	Offset int64
	Stored time.Time
	Head   []byte
}

// KeyedLog is one owner's messages on one kind of bus, of which the latest of each key counts.
type KeyedLog interface {
	// MaxMessage is the most that head and value may have together.
	MaxMessage(context.Context) (int, error)
	Put(ctx context.Context, key string, head, value []byte) (offset int64, err error)
	// Get returns the latest message of an entry's key. The offset is a hint, or UnknownOffset.
	Get(context.Context, LogEntry) (head, value []byte, err error)
	Remove(ctx context.Context, key string) error
	// Scan returns the entries of a group, or with "" of all groups.
	Scan(ctx context.Context, group string) ([]LogEntry, error)
	// Version changes with each Put and Remove.
	Version(context.Context) (string, error)
	// Drop removes all entries, and what held them.
	Drop(context.Context) error
}

// Put stores a value in place of the one that the item had.
func (a *Aside) Put(ctx context.Context, item *Item, value []byte) error {
	ctx, cancel := context.WithTimeout(ctx, a.timing.Grace)
	defer cancel()
	limit, err := a.log.MaxMessage(ctx)
	if err != nil {
		return a.failure("write", err)
	}
	key, first := item.Group+"."+item.Name, head{Summary: item.Summary, Size: len(value)}
	size := min(limit-pieceSlack, pieceBytes)
	inHead := min(len(value), max(size-len(item.Summary), 0))
	pieces := []LogEntry{{Key: key}}
	for piece := range slices.Chunk(value[inHead:], size) {
		first.More++
		if first.Batch == "" {
			first.Batch = rand.Text()[:10]
		}
		entry := LogEntry{Key: first.pieceKey(key, first.More)}
		if entry.Offset, err = a.log.Put(ctx, entry.Key, nil, piece); err != nil {
			_ = RemoveEach(ctx, a.log, pieces[1:]) // List removes what this leaves.
			return a.failure("write", err)
		}
		pieces = append(pieces, entry)
	}
	text, err := json.Marshal(first)
	if err == nil {
		pieces[0].Offset, err = a.log.Put(ctx, key, text, value[:inHead])
	}
	if err != nil {
		if item.IsStored() {
			item.pieces[0].Offset = UnknownOffset // The write may have happened.
		}
		return a.failure("write", err)
	}
	if item.IsStored() {
		_ = RemoveEach(ctx, a.log, item.pieces[1:]) // List removes what this leaves.
	}
	item.pieces, item.Size = pieces, len(value)
	return nil
}

// Get returns an item's value, or ErrGone. It goes by the head that the bus has, since a Put that failed may have happened.
func (a *Aside) Get(ctx context.Context, item *Item) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, a.timing.Grace)
	defer cancel()
	key := item.Group + "." + item.Name
	pieces := []LogEntry{item.entryOf(key)}
	text, value, err := a.log.Get(ctx, pieces[0])
	var first head
	if err == nil {
		err = json.Unmarshal(text, &first)
	}
	// The copy lets go of the response, and has room for the rest.
	value = append(make([]byte, 0, min(max(first.Size, 0), (first.More+1)*pieceBytes)), value...)
	for number := 1; err == nil && number <= first.More; number++ {
		var piece []byte
		pieces = append(pieces, item.entryOf(first.pieceKey(key, number)))
		_, piece, err = a.log.Get(ctx, pieces[number])
		value = append(value, piece...)
	}
	if err != nil {
		return nil, a.failure("read", err)
	}
	item.pieces, item.Size = pieces, len(value)
	return value, nil
}

func (i *Item) entryOf(key string) LogEntry {
	if at := slices.IndexFunc(i.pieces, func(entry LogEntry) bool { return entry.Key == key }); at >= 0 {
		return i.pieces[at]
	}
	return LogEntry{Key: key, Offset: UnknownOffset}
}

// Delete removes an item, also one whose Put has failed and may have happened.
func (a *Aside) Delete(ctx context.Context, item *Item) error {
	ctx, cancel := context.WithTimeout(ctx, a.timing.Grace)
	defer cancel()
	err := a.log.Remove(ctx, item.Group+"."+item.Name)
	if err == nil && item.IsStored() {
		err = RemoveEach(ctx, a.log, item.pieces[1:])
	}
	if err != nil {
		return a.failure("remove", err)
	}
	item.pieces = nil
	return nil
}

// List returns the items of a group, in the order in which they were last put.
func (a *Aside) List(ctx context.Context, group string) ([]*Item, error) {
	ctx, cancel := context.WithTimeout(ctx, scanTimeout)
	defer cancel()
	entries, err := a.log.Scan(ctx, group)
	if err != nil {
		return nil, a.failure("list", err)
	}
	loose := map[string]LogEntry{}
	for _, entry := range entries {
		if entry.Head == nil {
			loose[entry.Key] = entry
		}
	}
	var items []*Item
	for _, entry := range entries {
		var first head
		if json.Unmarshal(entry.Head, &first) != nil {
			continue // It is a further piece.
		}
		item := &Item{Summary: first.Summary, Size: first.Size, pieces: []LogEntry{{Key: entry.Key, Offset: entry.Offset}}}
		item.Group, item.Name, _ = strings.Cut(entry.Key, ".")
		for number := 1; number <= first.More; number++ {
			if piece, exists := loose[first.pieceKey(entry.Key, number)]; exists {
				item.pieces = append(item.pieces, piece)
				delete(loose, piece.Key)
			}
		}
		items = append(items, item)
	}
	var orphans []LogEntry
	for _, piece := range loose {
		if time.Since(piece.Stored) > orphanAge {
			orphans = append(orphans, piece)
		}
	}
	_ = RemoveEach(ctx, a.log, orphans) // The next List tries again.
	return items, nil
}

// Version returns a text that changes whenever List would give something else. It costs one request.
func (a *Aside) Version(ctx context.Context) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, a.timing.Publish)
	defer cancel()
	version, err := a.log.Version(ctx)
	return version, a.failure("list", err)
}

// KeepOnly removes the items of all other groups.
func (a *Aside) KeepOnly(ctx context.Context, groups []string) error {
	ctx, cancel := context.WithTimeout(ctx, scanTimeout)
	defer cancel()
	if len(groups) == 0 {
		return a.failure("remove", a.log.Drop(ctx))
	}
	entries, err := a.log.Scan(ctx, "")
	if err == nil {
		err = RemoveEach(ctx, a.log, slices.DeleteFunc(entries, func(entry LogEntry) bool {
			group, _, _ := strings.Cut(entry.Key, ".")
			return slices.Contains(groups, group)
		}))
	}
	return a.failure("remove", err)
}

// RemoveEach removes the keys of entries, several at a time.
func RemoveEach(ctx context.Context, log KeyedLog, entries []LogEntry) error {
	removals, ctx := errgroup.WithContext(ctx)
	removals.SetLimit(parallelRemovals)
	for _, entry := range entries {
		removals.Go(func() error { return log.Remove(ctx, entry.Key) })
	}
	return removals.Wait()
}

func (a *Aside) failure(verb string, err error) error {
	if err == nil || errors.Is(err, ErrGone) {
		return err
	}
	return fmt.Errorf("%s what is set aside on the bus: %s", verb, a.explain(err))
}

// AsideGroup is the group of the events that the subscription has set aside. Later releases must find it.
func (s *Subscription) AsideGroup() string { return Digest(s.Owner.UID + "/" + s.Name) }

// AsideGroups returns the AsideGroup of each.
func AsideGroups(subscriptions []Subscription) (groups []string) {
	for _, s := range subscriptions {
		groups = append(groups, s.AsideGroup())
	}
	return groups
}

// ErrLagging is a read that would have left out the latest messages.
var ErrLagging = errors.New("a replica of the stream lags behind")
