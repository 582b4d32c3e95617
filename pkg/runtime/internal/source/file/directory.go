package file

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"

	"github.com/fsnotify/fsnotify"
)

const (
	maxFiles = 1_000_000
	// goneOps are the operations after which a name is free.
	goneOps = fsnotify.Remove | fsnotify.Rename
)

// directory remembers the files that match, and queues each change that is the wanted operation.
type directory struct {
	path    string
	matches func(name string) bool
	wanted  fsnotify.Op
	outbox  *outbox
	// limit is how many files it may have.
	limit int
	// known is nil until the first look. A file's entry changes only once the change is queued.
	known map[string]state
	// adopt, if set, adjusts the files restored from another pod, before the next comparison.
	adopt func(ctx context.Context, present map[string]state)
	// compared has what the last comparison reported, for files whose notification of that may yet come.
	compared map[string]fsnotify.Op
}

// handle queues the change that a notification reports.
func (d *directory) handle(ctx context.Context, name string, op fsnotify.Op) error {
	if !d.matches(name) {
		return nil
	}
	var now state
	if !op.Has(goneOps) {
		var err error
		if now, err = stat(filepath.Join(d.path, name)); err != nil {
			return err
		}
		if !now.exists() {
			// It is gone already. It stays known until that has been reported.
			now = state{Mode: fs.ModeIrregular}
		}
	}
	if d.wasCompared(name, op, now) {
		return nil
	}
	return d.change(ctx, name, op, now)
}

// wasCompared reports whether a notification is of a change that the comparison, which follows the watch's start, has found.
func (d *directory) wasCompared(name string, op fsnotify.Op, now state) bool {
	reported, known := d.compared[name], d.known[name]
	switch {
	case op.Has(goneOps):
		delete(d.compared, name)
		return reported.Has(goneOps)
	case op.Has(fsnotify.Create) && reported.Has(fsnotify.Create):
		d.compared[name] = reported &^ fsnotify.Create
		return now.Mode == fs.ModeIrregular || now.isSameFile(known)
	case reported.Has(op) && now == known:
		return true
	}
	delete(d.compared, name)
	return false
}

// compare queues the differences between the directory and the known files. The first call only records the files.
func (d *directory) compare(ctx context.Context) error {
	present, err := d.read(d.matches)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("directory %s does not exist; mount a volume there with template.container.volumeMounts", d.path)
	} else if err != nil {
		return err
	}
	if d.known == nil {
		d.known = present
		d.outbox.begin(ctx, present)
		return err
	}
	// A volume that is not mounted yet says nothing of the files that the last pod saw.
	if d.adopt != nil && err != nil {
		return err
	} else if d.adopt != nil {
		d.adopt(ctx, present)
		d.adopt = nil
	}
	d.compared = map[string]fsnotify.Op{}
	if err := d.compareGone(ctx, present); err != nil {
		return err
	}
	for _, name := range differing(present, d.known) {
		d.compared[name] = operationsBetween(d.known[name], present[name])
		if err := d.change(ctx, name, d.compared[name], present[name]); err != nil {
			return err
		}
	}
	return err
}

func (d *directory) compareGone(ctx context.Context, present map[string]state) error {
	gone := slices.DeleteFunc(differing(d.known, present), func(name string) bool { return present[name].exists() })
	if len(gone) == 0 {
		return nil
	}
	// A file that is still there under any other name was renamed.
	all, err := d.read(func(string) bool { return true })
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	remaining := map[state]bool{}
	for _, file := range all {
		remaining[file.unmoved()] = true
	}
	for _, name := range gone {
		op := fsnotify.Remove
		if remaining[d.known[name].unmoved()] {
			op = fsnotify.Rename
		}
		d.compared[name] = op
		if err := d.change(ctx, name, op, state{}); err != nil {
			return err
		}
	}
	return nil
}

// differing returns, sorted, the names in files that others lacks or has in another state.
func differing(files, others map[string]state) []string {
	var names []string
	for name, file := range files {
		if file != others[name] {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

func (d *directory) change(ctx context.Context, name string, op fsnotify.Op, now state) error {
	if !op.Has(d.wanted) {
		d.outbox.note(name, now)
	} else if err := d.outbox.add(ctx, &change{name: name, before: d.known[name], now: now}); err != nil {
		return err
	}
	if now.exists() {
		d.known[name] = now
	} else {
		delete(d.known, name)
	}
	return d.checkCount(len(d.known))
}

func (d *directory) checkCount(files int) error {
	if files > d.limit {
		return fmt.Errorf("directory %s has more than %d files; remove those that are done with", d.path, d.limit)
	}
	return nil
}

// read returns the states of the matching files. For a missing directory it returns an empty map with the error.
func (d *directory) read(matches func(string) bool) (map[string]state, error) {
	files := map[string]state{}
	entries, err := d.entries()
	if err != nil {
		return files, err
	}
	if err := d.checkCount(len(entries)); err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if !matches(entry.Name()) {
			continue
		}
		file, err := stat(filepath.Join(d.path, entry.Name()))
		if err != nil {
			return nil, err
		}
		if file.exists() {
			files[entry.Name()] = file
		}
	}
	return files, nil
}

// entries lists the directory, up to one entry past the limit.
func (d *directory) entries() ([]fs.DirEntry, error) {
	folder, err := os.OpenFile(d.path, os.O_RDONLY|syscall.O_DIRECTORY, 0) // Without the flag, a pipe would block.
	if err != nil {
		return nil, err
	}
	defer folder.Close()
	entries, err := folder.ReadDir(d.limit + 1)
	if errors.Is(err, io.EOF) {
		return nil, nil
	}
	return entries, err
}
