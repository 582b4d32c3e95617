package resource

import (
	"bytes"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

// startedKey has the Unix time from which afterStart counts. Every other key is <namespace>/<name>, and its value
// is an object's uid, a space, its version or unselected, a line feed, and its body if that is kept.
const startedKey = "started"

func (l *listener) Scope() []string { return l.Origin() }

func (l *listener) Restore(entries map[string][]byte) {
	// What this pod knew from an earlier term is out of date.
	l.kept, l.known, l.version = entries, map[string]object{}, ""
}

// remember makes an object known to this pod and the next. The two share one copy of its body.
func (l *listener) remember(sink source.Sink, name string, o object) {
	head := []byte(o.uid + " " + o.version + "\n")
	var entry []byte
	switch {
	case l.feed != nil:
		entry = head
	case l.watchesSecrets():
		// The state never has a Secret's values, or any annotation of it.
		entry = slices.Concat(head, withoutValues(o.body, func(_, _ string) bool { return true }))
	default:
		entry = slices.Concat(head, o.body)
		if o.body != nil {
			o.body = entry[len(head):]
		}
	}
	l.known[name] = o
	sink.Keep(name, entry)
}

func (l *listener) replaceKnown(sink source.Sink, known map[string]object) {
	for _, name := range slices.AppendSeq(slices.Collect(maps.Keys(l.kept)), maps.Keys(l.known)) {
		if _, exists := known[name]; !exists && name != startedKey {
			sink.Keep(name, nil)
		}
	}
	l.known = known
	for name, o := range known {
		l.remember(sink, name, o)
	}
}

func (l *listener) readKept() {
	if started, err := strconv.ParseInt(string(l.kept[startedKey]), 10, 64); err == nil {
		l.filter.started = time.Unix(started, 0)
	}
	l.known = map[string]object{}
	for name, entry := range l.kept {
		head, body, isObject := bytes.Cut(entry, []byte("\n"))
		if !isObject {
			continue
		}
		var o object
		o.uid, o.version, _ = strings.Cut(string(head), " ")
		if len(body) > 0 {
			o.body = body
		} else if l.feed != nil && o.version != unselected {
			o.body = unknownBody
		}
		l.known[name] = o
	}
}
