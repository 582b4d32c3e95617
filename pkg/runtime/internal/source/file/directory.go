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

const maxFiles = 1_000_000

// directory remembers the files that match, and queues the name of each that undergoes the wanted operation.
type directory struct {
	path    string
	matches func(name string) bool
	wanted  fsnotify.Op
	queue   chan string
	// limit is how many files it may have.
	limit int
	// known is nil until the first look. A file's entry changes only once the change is queued.
	known map[string]state
}

// state is zero for a file that does not exist.
type state struct {
	inode          uint64
	size, modified int64
	mode           fs.FileMode
}

func (s state) exists() bool { return s != state{} }

// notice takes a notification.
func (d *directory) notice(ctx context.Context, name string, op fsnotify.Op) error {
	if !d.matches(name) {
		return nil
	}
	if op.Has(fsnotify.Remove | fsnotify.Rename) {
		return d.change(ctx, name, op, state{})
	}
	now, err := d.stat(name)
	if err != nil {
		return err
	}
	if !now.exists() {
		// It is gone already. It stays known until that has been reported.
		now = state{mode: fs.ModeIrregular}
	}
	return d.change(ctx, name, op, now)
}

// compare queues the difference between the directory and what is known of it. The first look only learns.
func (d *directory) compare(ctx context.Context) error {
	present, err := d.read(d.matches)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("directory %s does not exist; mount a volume there with template.container.volumeMounts", d.path)
	} else if err != nil {
		return err
	}
	if d.known == nil {
		d.known = present
		return err
	}
	if err := d.compareGone(ctx, present); err != nil {
		return err
	}
	for _, name := range differing(present, d.known) {
		if err := d.change(ctx, name, operationsBetween(d.known[name], present[name]), present[name]); err != nil {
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
		remaining[file] = true
	}
	for _, name := range gone {
		op := fsnotify.Remove
		if remaining[d.known[name]] {
			op = fsnotify.Rename
		}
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

func operationsBetween(before, now state) (op fsnotify.Op) {
	if before.inode != now.inode || !before.exists() {
		if now.size > 0 && now.mode.IsRegular() {
			return fsnotify.Create | fsnotify.Write
		}
		return fsnotify.Create
	}
	if !now.mode.IsDir() && (before.size != now.size || before.modified != now.modified) {
		op |= fsnotify.Write
	}
	if before.mode != now.mode {
		op |= fsnotify.Chmod
	}
	return op
}

func (d *directory) change(ctx context.Context, name string, op fsnotify.Op, now state) error {
	if op.Has(d.wanted) {
		select {
		case d.queue <- name:
		case <-ctx.Done():
			return ctx.Err()
		}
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

// read returns an empty map along with the error for a directory that is missing.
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
		file, err := d.stat(entry.Name())
		if err != nil {
			return nil, err
		}
		if file.exists() {
			files[entry.Name()] = file
		}
	}
	return files, nil
}

// entries stops at the first one past the limit.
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

func (d *directory) stat(name string) (state, error) {
	info, err := os.Lstat(filepath.Join(d.path, name))
	if errors.Is(err, fs.ErrNotExist) {
		return state{}, nil
	} else if err != nil {
		return state{}, err
	}
	file := state{size: info.Size(), modified: info.ModTime().UnixNano(), mode: info.Mode()}
	if system, ok := info.Sys().(*syscall.Stat_t); ok {
		file.inode = system.Ino
	}
	return file, nil
}
