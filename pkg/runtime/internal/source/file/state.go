package file

import (
	"encoding/binary"
	"errors"
	"io/fs"
	"os"
	"syscall"

	"github.com/fsnotify/fsnotify"
)

// state is zero for a file that does not exist. Its fields, in little-endian order, are the stored form of an entry.
type state struct {
	Inode uint64
	// Born tells a file from an earlier one with its inode. Born and Changed are zero where the system does not give them.
	Size, Modified, Born, Changed int64
	Mode                          fs.FileMode
}

func (s state) exists() bool { return s != state{} }

func (s state) isSameFile(other state) bool { return s.Inode == other.Inode && s.Born == other.Born }

// unmoved returns the state without the field that a rename changes.
func (s state) unmoved() state {
	s.Changed = 0
	return s
}

// encode returns the stored form, which is nil for a file that does not exist.
func (s state) encode() []byte {
	if !s.exists() {
		return nil
	}
	entry, _ := binary.Append(nil, binary.LittleEndian, s) // It has a fixed size.
	return entry
}

func decodeState(entry []byte) (s state, err error) {
	_, err = binary.Decode(entry, binary.LittleEndian, &s)
	return s, err
}

func stat(path string) (state, error) {
	info, err := os.Lstat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return state{}, nil
	} else if err != nil {
		return state{}, err
	}
	file := state{Size: info.Size(), Modified: info.ModTime().UnixNano(), Mode: info.Mode()}
	if system, ok := info.Sys().(*syscall.Stat_t); ok {
		file.Inode = system.Ino
	}
	file.Born, file.Changed, err = timesOf(path)
	if errors.Is(err, fs.ErrNotExist) {
		return state{}, nil
	}
	return file, nil
}

func operationsBetween(before, now state) (op fsnotify.Op) {
	if !before.isSameFile(now) || !before.exists() {
		if now.Size > 0 && now.Mode.IsRegular() {
			return fsnotify.Create | fsnotify.Write
		}
		return fsnotify.Create
	}
	if !now.Mode.IsDir() && (before.Size != now.Size || before.Modified != now.Modified) {
		op |= fsnotify.Write
	}
	if before.Mode != now.Mode {
		op |= fsnotify.Chmod
	}
	return op
}
