package file

import (
	"time"

	"golang.org/x/sys/unix"
)

// timesOf returns when a file was made and when its inode last changed, which package os does not give.
func timesOf(path string) (born, changed int64, err error) {
	var info unix.Statx_t
	if err := unix.Statx(unix.AT_FDCWD, path, unix.AT_SYMLINK_NOFOLLOW, unix.STATX_BTIME|unix.STATX_CTIME, &info); err != nil {
		return 0, 0, err
	}
	if info.Mask&unix.STATX_BTIME != 0 {
		born = time.Unix(info.Btime.Sec, int64(info.Btime.Nsec)).UnixNano()
	}
	return born, time.Unix(info.Ctime.Sec, int64(info.Ctime.Nsec)).UnixNano(), nil
}
