package file

import (
	"context"
	"encoding/json"
	"io/fs"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/source/sourcespec"
)

// watchedKey has the watchPathConfig under which the other entries, one for each file, were made. No file has this name.
const watchedKey = "/"

func (l *listener) Scope() []string { return []string{l.directory.path} }

// Restore loads the files that the last pod knew. It drops the queued changes, since that pod has found them by comparison.
func (l *listener) Restore(entries map[string][]byte) {
	d := l.directory
	l.taken, d.outbox, d.known, d.adopt = nil, newOutbox(cap(d.outbox.queue), d.outbox.watched), nil, nil
	earlier := eventsv1alpha1.FileSource{EventType: "CREATE"}
	if json.Unmarshal(entries[watchedKey], &earlier.WatchPathConfig) != nil {
		return
	}
	matched, err := sourcespec.ParseFile(&earlier)
	if err != nil {
		return
	}
	d.known = map[string]state{}
	for name, entry := range entries {
		if file, err := decodeState(entry); err == nil && name != watchedKey {
			d.known[name] = file
		}
	}
	d.adopt = func(ctx context.Context, present map[string]state) { d.adoptFrom(ctx, matched, present) }
}

// adoptFrom updates the known files where they differ only because the pod or the pattern has changed.
func (d *directory) adoptFrom(ctx context.Context, matched func(string) bool, present map[string]state) {
	adopted := map[string]state{}
	for name := range d.known {
		if !d.matches(name) {
			delete(d.known, name)
			adopted[name] = state{}
		}
	}
	for name, file := range present {
		if before := d.known[name]; before != file && (!matched(name) || isRemounted(before, file)) {
			d.known[name], adopted[name] = file, file
		}
	}
	d.outbox.begin(ctx, adopted)
}

// isRemounted reports whether a file is the one that another pod saw, under another inode. Some network file systems
// number files anew at each mount, and the symlinks in a ConfigMap's volume are made for each pod.
func isRemounted(before, now state) bool {
	return before.exists() && before.Mode == now.Mode && before.Size == now.Size && (before.Modified == now.Modified || now.Mode&fs.ModeSymlink != 0)
}
