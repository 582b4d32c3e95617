package process

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

var errLocked = errors.New("another millrace local uses it; stop that, or take another directory")

// openStore returns the directory of the buses' data. Without one to keep it in, it makes one that release removes.
func openStore(kept string) (dir string, release func() error, err error) {
	if kept == "" {
		dir, err = os.MkdirTemp("", "millrace-local-")
		return dir, func() error { return os.RemoveAll(dir) }, err
	}
	var file *os.File
	err = os.MkdirAll(kept, 0o700)
	if err == nil {
		file, err = os.OpenFile(filepath.Join(kept, "lock"), os.O_CREATE|os.O_RDWR, 0o600) //nolint:gosec // The user names it.
	}
	if err == nil {
		if err = lock(file); err != nil {
			_ = file.Close()
		}
	}
	if err != nil {
		return "", nil, fmt.Errorf("--data-dir %s: %w", kept, err)
	}
	return kept, file.Close, nil
}
