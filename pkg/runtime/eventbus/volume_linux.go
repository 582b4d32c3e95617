package eventbus

import "syscall"

func statVolume(dir string) (volume, error) {
	var stat syscall.Statfs_t
	if err := syscall.Statfs(dir, &stat); err != nil {
		return volume{}, err
	}
	unit := uint64(stat.Frsize)                                                          //nolint:gosec // It is positive.
	return volume{size: int64(stat.Blocks * unit), free: int64(stat.Bavail * unit)}, nil //nolint:gosec // No volume is that large.
}
