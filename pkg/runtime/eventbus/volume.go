package eventbus

import (
	"os"
	"path/filepath"
	"strings"
)

const (
	// ballastName is a file in the store's directory whose only use is to be deleted when the disk has run full.
	ballastName = "ballast"
	maxBallast  = 32 << 20
	// roomToStart is what a server needs to open its store.
	roomToStart = 1 << 20
)

// volume is the filesystem of the store.
type volume struct {
	size, free int64
	// isOwn means that the filesystem is the bus's alone.
	isOwn bool
}

// reserveOf returns the room that senders leave for positions, purges, Raft logs, events that are set aside, and
// those in flight: a tenth, but at least 256 MiB where that is no more than a quarter, and at most 1 GiB.
func reserveOf(size int64) int64 { return min(max(size/10, 256<<20), size/4, 1<<30) }

// isOwnVolume tells whether dir is on a filesystem that is mounted whole, unlike a directory of the node's disk.
// mounts is as in /proc/self/mountinfo.
func isOwnVolume(dir, mounts string) bool {
	var root, point string
	for line := range strings.Lines(mounts) {
		// Of two mounts in one place, the later one hides the other.
		if f := strings.Fields(line); len(f) > 4 && strings.HasPrefix(dir+"/", f[4]+"/") && len(f[4]) >= len(point) {
			root, point = f[3], f[4]
		}
	}
	return root == "/"
}

// volumeOf returns what measures the volume of a store.
func volumeOf(options Options) func(dir string) (volume, error) {
	mounts, _ := os.ReadFile("/proc/self/mountinfo") // Without it the volume counts as shared.
	isOwn := options.InProcess == nil && isOwnVolume(options.StoreDir, string(mounts))
	return func(dir string) (volume, error) {
		v, err := statVolume(dir)
		v.isOwn = isOwn
		return v, err
	}
}

func ballastOf(v volume) int64 { return min(reserveOf(v.size)/4, maxBallast) }

// keepBallast writes the ballast file unless it exists, and reports whether it is in place.
func keepBallast(dir string, size int64) bool {
	path := filepath.Join(dir, ballastName)
	if info, err := os.Stat(path); err == nil && info.Size() >= size {
		return true
	}
	file, err := os.Create(path) //nolint:gosec // It is in the store.
	if err != nil {
		return false
	}
	defer file.Close()
	for zeros := make([]byte, 64<<10); size > 0 && err == nil; size -= int64(len(zeros)) {
		_, err = file.Write(zeros)
	}
	return err == nil
}

func dropBallast(dir string) { _ = os.Remove(filepath.Join(dir, ballastName)) } // There may be none.
