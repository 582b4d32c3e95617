package file

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/fsnotify/fsnotify"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/utils/clock"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

// handOver replaces the listener with another pod's.
func (f *folder) handOver() *folder {
	var err error
	f.listener, err = New(source.Env{Clock: clock.RealClock{}}, f.spec)
	require.NoError(f.t, err)
	f.Sink = f.HandOver(f.listener)
	f.AwaitConnected()
	return f
}

// all stops the listener, and returns the names of its events.
func (f *folder) all() []string {
	f.Stop()
	return f.next(len(f.Events()))
}

func TestTheNextPodReportsEachOperationOfTheGapAndNothingElse(t *testing.T) {
	inBothModes(t, func(t *testing.T, mode *folder) {
		for eventType, want := range map[string]string{
			"CREATE": "created.txt replaced.txt", "WRITE": "written.txt", "REMOVE": "removed.txt", "RENAME": "renamed.txt", "CHMOD": "locked.txt",
		} {
			f := newFolder(t, mode.spec.Polling)
			f.spec.EventType = eventType
			f.create("same.txt", "written.txt", "removed.txt", "renamed.txt", "locked.txt", "replaced.txt")
			require.NoError(t, os.Chtimes(f.in("replaced.txt"), time.Time{}, time.Unix(1, 0)))
			f.start().AwaitConnected()
			f.Stop()
			f.create("created.txt", "upload")
			require.NoError(t, os.Rename(f.in("upload"), f.in("replaced.txt")))
			require.NoError(t, os.Truncate(f.in("written.txt"), 1))
			require.NoError(t, os.Remove(f.in("removed.txt")))
			require.NoError(t, os.Rename(f.in("renamed.txt"), f.in("renamed.old")))
			require.NoError(t, os.Chmod(f.in("locked.txt"), 0o400))
			assert.Equal(t, strings.Fields(want), f.handOver().all(), eventType)
			assert.Empty(t, f.handOver().all(), eventType)
		}
	})
}

func TestTheNextPodReportsWhatTheBusHadNotTaken(t *testing.T) {
	inBothModes(t, func(t *testing.T, f *folder) {
		f.start().AwaitConnected()
		f.create("a.txt")
		assert.Equal(t, []string{"a.txt"}, f.next(1))
		f.Block()
		require.NoError(t, os.WriteFile(f.in("b.txt"), []byte("a write follows the creation"), 0o600))
		f.AwaitBlocked()
		assert.Equal(t, []string{"b.txt"}, f.handOver().all())
	})
}

func TestAPodThatIsActiveAgainRepeatsNothingOfAnother(t *testing.T) {
	inBothModes(t, func(t *testing.T, f *folder) {
		f.start().AwaitConnected()
		first := f.listener
		f.handOver().create("a.txt")
		assert.Equal(t, []string{"a.txt"}, f.next(1))
		f.Sink = f.HandOver(first)
		f.AwaitConnected()
		assert.Empty(t, f.all())
	})
}

func TestAnEditOfThePatternReportsOnlyFilesThatAreNew(t *testing.T) {
	inBothModes(t, func(t *testing.T, f *folder) {
		f.create("old.csv", "old.txt")
		f.start().AwaitConnected()
		f.Stop()
		f.create("new.txt")
		f.spec.WatchPathConfig.PathRegexp = "."
		assert.Equal(t, []string{"new.txt"}, f.handOver().all())
	})
}

func TestFilesThatOnlyHaveOtherInodesInTheNextPodAreNotReported(t *testing.T) {
	inBothModes(t, func(t *testing.T, f *folder) {
		mount := func() {
			f.create("a.txt")
			require.NoError(t, os.Chtimes(f.in("a.txt"), time.Time{}, time.Unix(1, 0)))
			require.NoError(t, os.Symlink("..data/b.txt", f.in("b.txt")))
		}
		mount()
		f.start().AwaitConnected()
		f.Stop()
		require.NoError(t, os.Rename(f.path, f.path+".old"))
		require.NoError(t, os.Mkdir(f.path, 0o700))
		mount()
		assert.Empty(t, f.handOver().all())
	})
}

func TestAChangeThatTheComparisonHasFoundIsNotReportedAgainByItsNotification(t *testing.T) {
	t.Parallel()
	f := newFolder(t, false).start()
	f.AwaitConnected()
	f.Stop()
	d := f.listener.(*listener).directory
	f.create("a.txt")
	require.NoError(t, d.compare(t.Context()))
	require.NoError(t, d.handle(t.Context(), "a.txt", fsnotify.Create))
	assert.Len(t, d.outbox.queue, 1)
	require.NoError(t, d.handle(t.Context(), "a.txt", fsnotify.Remove))
	require.NoError(t, d.handle(t.Context(), "a.txt", fsnotify.Create))
	assert.Len(t, d.outbox.queue, 2)
}

func TestARepeatAfterACrashHasTheSameKeyAndAnotherChangeHasNot(t *testing.T) {
	t.Parallel()
	spec := newFolder(t, false).spec
	pod := func() *listener {
		l, err := New(source.Env{}, spec)
		require.NoError(t, err)
		return l.(*listener)
	}
	created, first := &change{name: "a.txt", now: state{Inode: 1, Changed: 1}}, pod()
	key := first.keyOf(created)
	assert.NotEmpty(t, key)
	assert.Equal(t, key, pod().keyOf(created))
	assert.Empty(t, first.keyOf(created))
}
