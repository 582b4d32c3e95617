package file

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

const (
	pollInterval = 100 * time.Millisecond
	// identityInterval is how often the path is looked up, since moving a parent or changing a symlink sends no notification.
	identityInterval = time.Second
	// A listener that stops reads notifications until none has come for drainQuiet, and for at most drainTimeout.
	drainQuiet, drainTimeout = 50 * time.Millisecond, 2 * time.Second
)

func (l *listener) poll(ctx context.Context, sink source.Sink) error {
	ticker := l.env.Clock.NewTicker(pollInterval)
	defer ticker.Stop()
	if err := l.directory.compare(ctx); err != nil {
		return err
	}
	sink.Connected()
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-ticker.C():
			if err := l.directory.compare(ctx); err != nil {
				return err
			}
		}
	}
}

func (l *listener) notify(ctx context.Context, sink source.Sink) error {
	for ctx.Err() == nil {
		if err := l.watch(ctx, sink); err != nil {
			return err
		}
	}
	return nil
}

// watch follows notifications. It returns nil when they are no longer reliable, and a new watch must begin with a comparison.
func (l *listener) watch(ctx context.Context, sink source.Sink) error {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return fmt.Errorf("start notifications; raise the node's fs.inotify limits, or set polling: %w", err)
	}
	defer watcher.Close()

	watched, err := os.Stat(l.directory.path)
	if err == nil {
		err = watcher.Add(l.directory.path)
	}
	// Comparing second leaves no moment unobserved. It also explains a directory that is missing.
	if err := l.directory.compare(ctx); err != nil {
		return err
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return fmt.Errorf("watch %s: %w", l.directory.path, err)
	}
	sink.Connected()
	return l.follow(ctx, sink, watcher, watched)
}

func (l *listener) follow(ctx context.Context, sink source.Sink, watcher *fsnotify.Watcher, watched fs.FileInfo) error {
	ticker := l.env.Clock.NewTicker(identityInterval)
	defer ticker.Stop()
	draining, cancel := sleep.Outlive(ctx, drainTimeout)
	defer cancel()
	for {
		select {
		case <-ctx.Done():
			return l.drain(draining, watcher)
		case <-ticker.C():
			if current, err := os.Stat(l.directory.path); err != nil || !os.SameFile(watched, current) {
				return nil
			}
		case err := <-watcher.Errors:
			if !errors.Is(err, fsnotify.ErrEventOverflow) {
				return fmt.Errorf("watch %s: %w", l.directory.path, err)
			}
			sink.Skip(fmt.Errorf("notifications for %s were lost, so only the net change to each file is reported: %w", l.directory.path, err))
			return nil
		case event := <-watcher.Events:
			if event.Name != l.directory.path {
				if err := l.directory.handle(draining, filepath.Base(event.Name), event.Op); err != nil {
					return err
				}
			} else if event.Has(goneOps) {
				return nil
			}
		}
	}
}

// drain takes the notifications that are on their way. The next pod would not find their changes by comparison,
// since an earlier notification has already shown the file with them. For that reason it passes over other operations.
func (l *listener) drain(ctx context.Context, watcher *fsnotify.Watcher) error {
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(drainQuiet):
			return nil
		case event := <-watcher.Events:
			if event.Name == l.directory.path || !event.Has(l.directory.wanted) {
				continue
			}
			if err := l.directory.handle(ctx, filepath.Base(event.Name), event.Op); err != nil {
				return err
			}
		}
	}
}
