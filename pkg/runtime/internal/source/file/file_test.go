package file

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/utils/clock"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/sourcetest"
)

type folder struct {
	*sourcetest.Sink

	t        *testing.T
	path     string
	spec     eventsv1alpha1.FileSource
	listener source.Listener
}

// newFolder makes a directory, and a spec for the creation of its text files.
func newFolder(t *testing.T, polling bool) *folder {
	path := filepath.Join(t.TempDir(), "in")
	require.NoError(t, os.Mkdir(path, 0o700))
	return &folder{t: t, path: path, spec: eventsv1alpha1.FileSource{
		EventType: "CREATE", Polling: polling, WatchPathConfig: eventsv1alpha1.WatchPath{Directory: path, PathRegexp: `^\w+\.txt$`},
	}}
}

func inBothModes(t *testing.T, test func(*testing.T, *folder)) {
	t.Parallel()
	for name, polling := range map[string]bool{"notified": false, "polling": true} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, newFolder(t, polling))
		})
	}
}

// start has a short queue, so that tests can fill it.
func (f *folder) start() *folder {
	if f.listener == nil {
		var err error
		f.listener, err = New(source.Env{Clock: clock.RealClock{}}, f.spec)
		require.NoError(f.t, err)
		f.listener.(*listener).directory.outbox.queue = make(chan *change, 3)
	}
	f.Sink = sourcetest.Start(f.t, f.listener)
	return f
}

func (f *folder) in(name string) string { return filepath.Join(f.path, name) }

func (f *folder) create(names ...string) {
	for _, name := range names {
		require.NoError(f.t, os.WriteFile(f.in(name), nil, 0o600))
	}
}

func (f *folder) next(count int) (names []string) {
	f.t.Helper()
	for range count {
		var body payload
		require.NoError(f.t, json.Unmarshal(f.Next().Payload, &body))
		names = append(names, filepath.Base(body.Name))
	}
	return names
}

func TestEachOperationIsReportedByItsNumber(t *testing.T) {
	inBothModes(t, func(t *testing.T, mode *folder) {
		for _, c := range []struct {
			eventType string
			number    int
			act       func(path string) error
		}{
			{"CREATE", 1, func(path string) error { return os.Rename(filepath.Join(filepath.Dir(path), "upload"), path) }},
			{"WRITE", 2, func(path string) error { return os.Truncate(path, 1) }},
			{"REMOVE", 4, os.Remove},
			{"RENAME", 8, func(path string) error { return os.Rename(path, path+".old") }},
			{"CHMOD", 16, func(path string) error { return os.Chmod(path, 0o400) }},
		} {
			f := newFolder(t, mode.spec.Polling)
			f.spec.EventType = c.eventType
			f.create("x.txt", "upload")
			f.start().AwaitConnected()
			require.NoError(t, c.act(f.in("x.txt")))
			name := f.in("x.txt")
			if f.spec.Polling {
				name = "x.txt"
			}
			assert.JSONEq(t, fmt.Sprintf(`{"name": %q, "op": %d, "metadata": null}`, name, c.number), string(f.Next().Payload))
			f.Stop()
			assert.Len(t, f.Events(), 1, c.eventType)
		}
	})
}

func TestPathMatchesUnderBothSpellingsOfTheDirectory(t *testing.T) {
	inBothModes(t, func(t *testing.T, mode *folder) {
		for _, slash := range []string{"", "/"} {
			f := newFolder(t, mode.spec.Polling)
			f.spec.WatchPathConfig = eventsv1alpha1.WatchPath{Directory: f.path + slash, Path: "x.txt"}
			f.start().AwaitConnected()
			f.create("ax.txt", "x.txt.swp", "x.txt")
			assert.Equal(t, []string{"x.txt"}, f.next(1))
		}
	})
}

func TestOnlyNewFilesThatMatchAndTheWantedOperationAreReported(t *testing.T) {
	inBothModes(t, func(t *testing.T, f *folder) {
		f.create("a.txt")
		var err error
		f.listener, err = New(source.Env{Clock: clock.RealClock{}, Metadata: map[string]string{"team": "a"}}, f.spec)
		require.NoError(t, err)
		f.start().AwaitConnected()
		require.NoError(t, os.WriteFile(f.in("a.txt"), []byte("x"), 0o600))
		f.create("b.csv", "c.txt")
		assert.Contains(t, string(f.Next().Payload), `c.txt","op":1,"metadata":{"team":"a"}}`)
	})
}

func TestADirectoryThatIsMissingIsReportedAndWatchedOnceItIsBack(t *testing.T) {
	inBothModes(t, func(t *testing.T, f *folder) {
		require.NoError(t, os.Remove(f.path))
		f.start()
		for _, name := range []string{"first", "second"} {
			_ = f.AwaitFailure(f.path + " does not exist")
			require.NoError(t, os.Mkdir(f.path+".new", 0o700))
			f.create("../in.new/" + name + ".txt")
			require.NoError(t, os.Rename(f.path+".new", f.path))
			assert.Equal(t, []string{name + ".txt"}, f.next(1))
			f.AwaitConnected()
			f.create("later.txt")
			assert.Equal(t, []string{"later.txt"}, f.next(1))
			require.NoError(t, os.RemoveAll(f.path))
		}
	})
}

func TestALinkToTheDirectoryIsFollowedWhenItChanges(t *testing.T) {
	inBothModes(t, func(t *testing.T, f *folder) {
		link, other := f.path+".link", newFolder(t, false)
		require.NoError(t, os.Symlink(f.path, link))
		f.spec.WatchPathConfig.Directory = link
		f.start().AwaitConnected()
		other.create("a.txt")
		require.NoError(t, os.Symlink(other.path, link+".new"))
		require.NoError(t, os.Rename(link+".new", link))
		assert.Equal(t, []string{"a.txt"}, f.next(1))
	})
}

func TestChangesDuringAnOutageAndBetweenCallsArriveOnceAndInOrder(t *testing.T) {
	inBothModes(t, func(t *testing.T, f *folder) {
		names := strings.Fields("a.txt b.txt c.txt d.txt e.txt f.txt g.txt h.txt")
		f.start().AwaitConnected()
		f.Block()
		f.create(names[:6]...)
		f.AwaitBlocked()
		f.Stop()
		f.create(names[6:]...)
		arrived := f.start().next(len(names))
		if f.spec.Polling {
			// A look that overlaps the creation of two files may find the second alone.
			slices.Sort(arrived)
		}
		assert.Equal(t, names, arrived)
		f.Stop()
		assert.Len(t, f.Events(), len(names))
	})
}

func TestAFileWhoseNotificationOverflowedIsStillReported(t *testing.T) {
	t.Parallel()
	setting, err := os.ReadFile("/proc/sys/fs/inotify/max_queued_events")
	require.NoError(t, err)
	kernelQueue, err := strconv.Atoi(strings.TrimSpace(string(setting)))
	require.NoError(t, err)

	f := newFolder(t, false).start()
	f.AwaitConnected()
	f.Block()
	names := strings.Fields("a.txt b.txt c.txt d.txt e.txt f.txt")
	f.create(names...)
	// The kernel merges notifications that are alike, and the library reads up to 4096 ahead.
	for i := range kernelQueue + 5000 {
		require.NoError(t, os.Chmod(f.in(names[i%2]), 0o600))
	}
	f.create("late.txt")
	f.Unblock()
	assert.Equal(t, append(names, "late.txt"), f.next(len(names)+1))
	assert.ErrorContains(t, f.AwaitSkipped(1)[0], "overflow")
}

func TestADirectoryWithTooManyFilesIsRefusedWithoutReadingThemAll(t *testing.T) {
	t.Parallel()
	f := newFolder(t, true)
	f.spec.WatchPathConfig.PathRegexp = "."
	f.start().AwaitConnected()
	f.Stop()
	d := f.listener.(*listener).directory
	d.limit = 2
	f.create("a", "b")
	require.NoError(t, d.compare(t.Context()))

	f.create("c", "d", "e")
	require.ErrorContains(t, d.compare(t.Context()), "has more than 2 files; remove those")
	entries, err := d.entries()
	require.NoError(t, err)
	assert.Len(t, entries, 3)
}
