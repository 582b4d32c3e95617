package eventbus

import (
	"archive/tar"
	"context"
	"crypto/tls"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"time"

	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
)

// originName is a file in a received store that says which pod it came from.
const originName = "moved-from"

// Receiver copies a server's store onto a volume. handover.go describes how.
type Receiver struct {
	ConfigDir, StoreDir string
	// From is the server's host and handover port.
	From string
	// TurnFile is empty until it is this server's turn, and then holds the UID of its pod.
	TurnFile string
	// Origin is that UID, for Check.
	Origin string

	// Tests replace this.
	statVolume func(dir string) (volume, error)
}

func (r Receiver) staging() string { return r.StoreDir + ".partial" }

// holdsStoreOf reports whether an earlier receiver has finished the copy from a pod.
func (r Receiver) holdsStoreOf(origin string) bool {
	has, err := os.ReadFile(filepath.Join(r.StoreDir, originName))
	return err == nil && string(has) == origin
}

// Check finds out, without disturbing the server, whether it can be reached and the volume takes its store.
func (r Receiver) Check(ctx context.Context) error {
	if r.holdsStoreOf(r.Origin) {
		return nil
	}
	defer os.RemoveAll(r.staging())
	conn, err := r.connect(ctx)
	if err == nil {
		_ = conn.Close()
	}
	return err
}

// Receive waits for its turn, and returns nil once the volume has the store and the server has retired. It may be
// repeated after a failure or a crash at any point.
func (r Receiver) Receive(ctx context.Context) error {
	var origin []byte
	for {
		origin, _ = os.ReadFile(r.TurnFile) // The kubelet may be replacing it.
		if len(origin) > 0 {
			break
		}
		if !sleep.For(ctx, retryInterval) {
			return ctx.Err()
		}
	}
	if r.holdsStoreOf(string(origin)) {
		return syncFile(filepath.Dir(r.StoreDir))
	}

	defer os.RemoveAll(r.staging())
	conn, err := r.connect(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { _ = conn.Close() })()
	if err := r.copyStore(conn, origin); err != nil {
		return fmt.Errorf("copy the store: %w", err)
	}
	// A claim that was kept from earlier servers may hold a store, which is not ours to delete.
	earlier := r.StoreDir + ".before-" + time.Now().UTC().Format("20060102T150405.000Z")
	if err := os.Rename(r.StoreDir, earlier); err == nil {
		klog.InfoS("The volume held an earlier store, which is kept", "path", earlier)
	} else if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := os.Rename(r.staging(), r.StoreDir); err != nil {
		return err
	}
	return syncFile(filepath.Dir(r.StoreDir))
}

// connect dials the server, and makes an empty staging directory. It fails unless the volume has room for the store.
func (r Receiver) connect(ctx context.Context) (net.Conn, error) {
	if err := errors.Join(os.RemoveAll(r.staging()), os.Mkdir(r.staging(), 0o750)); err != nil {
		return nil, fmt.Errorf("the volume cannot be written; check securityContext.fsGroup: %w", err)
	}
	if r.statVolume == nil {
		r.statVolume = statVolume
	}
	target, err := r.statVolume(r.staging())
	if err != nil {
		return nil, err
	}
	config, err := readFiles(r.ConfigDir).routeTLSConfig()
	if err != nil {
		return nil, err
	}
	config.ServerName, _, _ = net.SplitHostPort(r.From) // The dial reports a bad address.
	plain, err := (&net.Dialer{Timeout: handshakeSeconds * time.Second}).DialContext(ctx, "tcp", r.From)
	if err != nil {
		return nil, fmt.Errorf("the server cannot be reached; check the namespace's network policies: %w", err)
	}
	conn := tls.Client(deadlineConn{plain}, config)
	var size int64
	if err = binary.Read(conn, binary.BigEndian, &size); err == nil && size+roomToStart > target.free {
		err = fmt.Errorf("the store has %d MiB and the volume room for %d MiB; raise persistence.volumeSize", size>>20+1, target.free>>20)
	}
	if err != nil {
		_ = conn.Close()
		return nil, err
	}
	return conn, nil
}

func (r Receiver) copyStore(conn net.Conn, origin []byte) error {
	if _, err := conn.Write([]byte{askCopy}); err != nil {
		return err
	}
	root, err := os.OpenRoot(r.staging())
	if err != nil {
		return err
	}
	defer root.Close()
	if err := unpack(tar.NewReader(conn), root); err != nil {
		return err
	}
	if err := root.WriteFile(originName, origin, 0o640); err != nil {
		return err
	}
	err = fs.WalkDir(root.FS(), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() && path != originName {
			return err
		}
		return syncFile(filepath.Join(r.staging(), path))
	})
	if err != nil {
		return err
	}
	if _, err := conn.Write([]byte{copyStored}); err != nil {
		return err
	}
	return expect(conn, serverRetired)
}

// unpack writes an archive into root. It syncs each file as it goes, so that the server never waits long for the end.
func unpack(archive *tar.Reader, root *os.Root) error {
	for {
		header, err := archive.Next()
		switch {
		case errors.Is(err, io.EOF):
			return nil // If the archive was cut short, the server does not retire.
		case err != nil:
			return err
		case header.Typeflag == tar.TypeDir:
			err = root.MkdirAll(filepath.Clean(header.Name), 0o750)
		default:
			var file *os.File
			if file, err = root.OpenFile(header.Name, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o640); err == nil {
				_, err = io.CopyN(file, archive, header.Size)
				err = errors.Join(err, file.Sync(), file.Close())
			}
		}
		if err != nil {
			return err
		}
	}
}
