// Package file is the source that reports changes to the files of one directory.
package file

import (
	"context"
	"encoding/json"
	"path/filepath"

	"github.com/fsnotify/fsnotify"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/sourcespec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

// queueLength is how many events wait for the bus. Further changes are found by comparison, once there is room.
const queueLength = 10000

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
	// taken is a name that has left the queue and that the bus does not have yet.
	taken string
}

// New returns a listener that finds what changed between its calls, too.
func New(env source.Env, spec eventsv1alpha1.FileSource) (source.Listener, error) {
	matches, err := sourcespec.ParseFile(&spec)
	if err != nil {
		return nil, err
	}
	return &listener{env: env, polling: spec.Polling, directory: &directory{
		path:    filepath.Clean(spec.WatchPathConfig.Directory),
		matches: matches,
		wanted:  operations[spec.EventType],
		queue:   make(chan string, queueLength),
		limit:   maxFiles,
	}}, nil
}

func (l *listener) Listen(ctx context.Context, sink source.Sink) error {
	observe := l.notify
	if l.polling {
		observe = l.poll
	}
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
	for {
		if l.taken == "" {
			select {
			case l.taken = <-l.directory.queue:
			case <-stopped:
				if len(l.directory.queue) == 0 {
					return nil
				}
				continue
			}
		}
		// Sensors written for Argo Events expect the bare name when polling, and otherwise the path.
		name := l.taken
		if !l.polling {
			name = filepath.Join(l.directory.path, name)
		}
		body, err := json.Marshal(payload{name, l.directory.wanted, l.env.Metadata})
		if err != nil {
			return err
		}
		if err := sink.Emit(ctx, source.Event{Payload: body}); err != nil {
			return err
		}
		l.taken = ""
	}
}
