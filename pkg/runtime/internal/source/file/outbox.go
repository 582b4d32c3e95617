package file

import (
	"context"
	"sync"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

// change is the wanted operation on a file.
type change struct {
	name, key   string
	before, now state
	// latest is now, or what operations that are not wanted have made of it since. The outbox's mutex guards it.
	latest state
}

// outbox holds changes for the bus, and passes a file's state on to the next pod only once the bus has those that led to it.
type outbox struct {
	queue chan *change
	// watched is the spec's watchPathConfig, as JSON.
	watched []byte
	sink    source.Sink

	mutex sync.Mutex
	// waiting has each file's last change that the bus does not have.
	waiting map[string]*change
}

func newOutbox(length int, watched []byte) *outbox {
	return &outbox{queue: make(chan *change, length), watched: watched, waiting: map[string]*change{}}
}

// begin stores the states of files that cause no event. The entry that marks the set as complete comes last.
func (o *outbox) begin(ctx context.Context, files map[string]state) {
	for name, file := range files {
		o.sink.Keep(name, file.encode())
	}
	o.sink.Keep(watchedKey, o.watched)
	o.sink.Save(ctx)
}

// add queues a change, and waits for room.
func (o *outbox) add(ctx context.Context, c *change) error {
	o.mutex.Lock()
	c.latest, o.waiting[c.name] = c.now, c
	o.mutex.Unlock()
	select {
	case o.queue <- c:
		return nil
	case <-ctx.Done():
		// The file stays marked as waiting, so its entry stays behind until a comparison has found the change again.
		return ctx.Err()
	}
}

// note records a file's state after an operation that causes no event.
func (o *outbox) note(name string, now state) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	if c, waits := o.waiting[name]; waits {
		c.latest = now
	} else {
		o.sink.Keep(name, now.encode())
	}
}

// done says that the bus has a change.
func (o *outbox) done(c *change) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	if o.waiting[c.name] == c {
		delete(o.waiting, c.name)
	}
	o.sink.Keep(c.name, c.latest.encode())
}
