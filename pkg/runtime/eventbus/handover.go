package eventbus

import (
	"archive/tar"
	"cmp"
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

	"github.com/nats-io/nats-server/v2/server"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/busspec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/admin"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/metrics"
)

// A server on emptyDir hands its store over to a receiver that has mounted its future claim. The files of a stopped
// server are copied, so to JetStream and its clients the move is a restart: sequences, times and votes all stay.
//
// The two use one connection, with the certificates of routes. The server sends the store's size. The receiver hangs
// up, or sends askCopy. The server stops and sends a tar archive. The receiver syncs it and sends copyStored. The
// server notes in its pod that it must never serve again, and sends serverRetired; only then does the copy count.
// If the connection ends before copyStored, the server starts again. A retired server still hands out copies.
const (
	askCopy       = 'c'
	copyStored    = 's'
	serverRetired = 'r'

	// handoverTimeout ends a handover in which nothing has moved for that long.
	handoverTimeout = time.Minute
	// retiredSuffix, after the store's directory, names the file that keeps a server from starting.
	retiredSuffix = ".retired"
)

var errMoving = errors.New("its events are being moved onto a volume")

// RunMovable is Run for a server whose store may have to move onto a volume.
func RunMovable(ctx context.Context, options Options) error {
	return runMovable(ctx, options, busspec.HandoverPort)
}

func runMovable(ctx context.Context, options Options, port int) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	listener, err := options.listen(ctx, port)
	if err != nil {
		return err
	}
	defer listener.Close()
	receivers := make(chan net.Conn)
	go accept(ctx, listener, func(conn net.Conn) { go admitReceiver(ctx, conn, options, receivers) })

	for {
		serve := runPaused
		if _, err := os.Stat(options.StoreDir + retiredSuffix); errors.Is(err, fs.ErrNotExist) {
			serve = Run
		}
		stop, ended := inBackground(ctx, serve, options)
		select {
		case <-ended:
			return stop()
		case receiver := <-receivers:
			klog.InfoS("Stopping to hand the store over")
			_ = stop() // However it ended, its files are closed.
			stop, _ = inBackground(ctx, runPaused, options)
			if err := handOver(ctx, receiver, options.StoreDir); err != nil {
				klog.ErrorS(err, "The store was not handed over")
			}
			_ = stop()
		}
	}
}

// inBackground starts serve. stop waits for it, and returns its error.
func inBackground(ctx context.Context, serve func(context.Context, Options) error, options Options) (stop func() error, ended <-chan struct{}) {
	ctx, cancel := context.WithCancel(ctx)
	done := make(chan struct{})
	var err error
	go func() {
		defer close(done)
		err = serve(ctx, options)
	}()
	return func() error { cancel(); <-done; return err }, done
}

// runPaused serves only the admin port, which keeps the pod alive and unready.
func runPaused(ctx context.Context, options Options) error {
	listener, err := options.listen(ctx, cmp.Or(options.AdminPort, podstatus.ArgoPort))
	if err != nil {
		return err
	}
	defer listener.Close()
	board := admin.NewHealthBoard(podstatus.Health{Version: server.VERSION, BusFault: errMoving.Error()})
	adminServer := admin.NewServer(func() error { return errMoving }, metrics.NewRegistry(), board)
	go func() { _ = adminServer.Serve(listener) }() // If it fails, so does the pod's liveness probe.
	<-ctx.Done()
	return adminServer.Close()
}

// admitReceiver passes on the connection of one who shows a certificate and asks for a copy, and closes any other.
func admitReceiver(ctx context.Context, conn net.Conn, options Options, receivers chan<- net.Conn) {
	receiver, err := handshake(ctx, conn, options)
	if err == nil {
		select {
		case receivers <- receiver:
			return
		case <-ctx.Done():
		}
	}
	klog.V(2).InfoS("No handover", "peer", conn.RemoteAddr(), "cause", err)
	_ = conn.Close()
}

func handshake(ctx context.Context, conn net.Conn, options Options) (net.Conn, error) {
	config, err := readFiles(options.ConfigDir).routeTLSConfig()
	if err != nil {
		return nil, err
	}
	receiver := tls.Server(deadlineConn{conn}, config)
	ctx, cancel := context.WithTimeout(ctx, handshakeSeconds*time.Second)
	defer cancel()
	if err := receiver.HandshakeContext(ctx); err != nil {
		return nil, err
	}
	if err := binary.Write(receiver, binary.BigEndian, sizeOfStore(options.StoreDir)); err != nil {
		return nil, err
	}
	return receiver, expect(receiver, askCopy)
}

// sizeOfStore estimates the bytes to copy. A running server adds and removes files meanwhile.
func sizeOfStore(dir string) (size int64) {
	_ = fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && path != ballastName {
			if info, err := entry.Info(); err == nil {
				size += info.Size()
			}
		}
		return nil
	})
	return size
}

func handOver(ctx context.Context, receiver net.Conn, dir string) error {
	defer receiver.Close()
	defer context.AfterFunc(ctx, func() { _ = receiver.Close() })()
	dropBallast(dir)
	archive := tar.NewWriter(receiver)
	if err := archive.AddFS(os.DirFS(dir)); err != nil {
		return err
	}
	if err := archive.Close(); err != nil {
		return err
	}
	if err := expect(receiver, copyStored); err != nil {
		return err
	}
	if err := os.WriteFile(dir+retiredSuffix, nil, 0o600); err != nil {
		return err
	}
	if err := syncFile(filepath.Dir(dir)); err != nil {
		return err
	}
	_, err := receiver.Write([]byte{serverRetired})
	return err
}

func expect(peer io.Reader, signal byte) error {
	got := make([]byte, 1)
	if _, err := io.ReadFull(peer, got); err != nil {
		return err
	}
	if got[0] != signal {
		return fmt.Errorf("got %q in place of %q", got[0], signal)
	}
	return nil
}

// deadlineConn gives each read and write handoverTimeout.
type deadlineConn struct{ net.Conn }

func (c deadlineConn) Read(data []byte) (int, error) {
	_ = c.SetReadDeadline(time.Now().Add(handoverTimeout)) // If it is closed, the read says so.
	return c.Conn.Read(data)
}

func (c deadlineConn) Write(data []byte) (int, error) {
	_ = c.SetWriteDeadline(time.Now().Add(handoverTimeout))
	return c.Conn.Write(data)
}
