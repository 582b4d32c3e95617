// Package file is the source that reports changes to the files of one directory.
package file

import (
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"

	"github.com/fsnotify/fsnotify"
	"k8s.io/utils/lru"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/source/sourcespec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

const (
	// queueLength is how many events wait for the bus. Further changes are found by comparison, once there is room.
	queueLength = 10000
	// rememberedKeys is more than the notifications that the kernel and the library hold by default.
	rememberedKeys = 1 << 15
)

// The library's numbers are those of the payload.
var operations = map[string]fsnotify.Op{
	"CREATE": fsnotify.Create, "WRITE": fsnotify.Write, "REMOVE": fsnotify.Remove, "RENAME": fsnotify.Rename, "CHMOD": fsnotify.Chmod,
}

type payload struct {
	Name     string            `json:"name"`
	Op       fsnotify.Op       `json:"op"`
	Metadata map[string]string `json:"metadata"`
}

type listener struct {
	env       source.Env
	polling   bool
	directory *directory
	// taken is a change that has left the queue and that the bus does not have yet.
	taken *change
	// usedKeys has the keys of the latest events.
	usedKeys *lru.Cache
}

// New returns a listener that finds what changed between its calls, and since another pod's last, too.
func New(env source.Env, spec eventsv1alpha1.FileSource) (source.Listener, error) {
	matches, err := sourcespec.ParseFile(&spec)
	if err != nil {
		return nil, err
	}
	watched, err := json.Marshal(spec.WatchPathConfig)
	if err != nil {
		return nil, err
	}
	return &listener{env: env, polling: spec.Polling, usedKeys: lru.New(rememberedKeys), directory: &directory{
		path:    filepath.Clean(spec.WatchPathConfig.Directory),
		matches: matches,
		wanted:  operations[spec.EventType],
		outbox:  newOutbox(queueLength, watched),
		limit:   maxFiles,
	}}, nil
}

func (l *listener) Listen(ctx context.Context, sink source.Sink) error {
	observe := l.notify
	if l.polling {
		observe = l.poll
	}
	l.directory.outbox.sink = sink
	observing, stop := context.WithCancel(ctx)
	var failure error
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		failure = observe(observing, sink)
	}()
	err := l.forward(ctx, sink, stopped)
	stop()
	<-stopped
	if err != nil || ctx.Err() != nil {
		return err
	}
	return failure
}

// forward emits what is queued, until the observer has stopped and nothing is left.
func (l *listener) forward(ctx context.Context, sink source.Sink, stopped <-chan struct{}) error {
	for outbox := l.directory.outbox; ; {
		if l.taken == nil {
			select {
			case l.taken = <-outbox.queue:
				l.taken.key = l.keyOf(l.taken)
			case <-stopped:
				if len(outbox.queue) == 0 {
					return nil
				}
				continue
			}
		}
		// Sensors written for Argo Events expect the bare name when polling, and otherwise the path.
		name, path := l.taken.name, filepath.Join(l.directory.path, l.taken.name)
		if !l.polling {
			name = path
		}
		body, err := json.Marshal(payload{name, l.directory.wanted, l.env.Metadata})
		if err != nil {
			return err
		}
		if err := sink.Emit(ctx, source.Event{Key: l.taken.key, Payload: body, Origin: func() string { return "the file " + path }}); err != nil {
			return err
		}
		outbox.done(l.taken)
		l.taken = nil
	}
}

// keyOf gives a change the key under which the next pod would report it after a crash, so that the bus drops the repeat.
// It is "" if the file cannot be told from others, or if an earlier change had it: notifications that
// are read late all show the file as it is by then.
func (l *listener) keyOf(c *change) string {
	file := c.now
	if !file.exists() {
		file = c.before
	}
	if file.Changed == 0 {
		return ""
	}
	key := fmt.Sprint(l.directory.wanted, " ", c.name, " ", file)
	if _, used := l.usedKeys.Get(key); used {
		return ""
	}
	l.usedKeys.Add(key, nil)
	return key
}
