package eventbus

import (
	"context"
	"os"
	"time"

	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
)

// recoverPause keeps a disk that fails at once from having the store read again and again.
const recoverPause = 2 * time.Second

// recover restarts a server whose write has failed, with the ballast's room for positions and purges.
func (n *node) recover(ctx context.Context, found condition) error {
	klog.ErrorS(found.notReady, "Restarting the NATS server after a failed write")
	config := n.nats.config
	n.stop("the server is restarting after a failed write: " + found.Fault)
	if !sleep.For(ctx, recoverPause) {
		return nil
	}
	return n.startWithRoom(ctx, config)
}

// startWithRoom starts the server once the disk has room, since opening the store writes to it. If ctx ends first it starts nothing.
func (n *node) startWithRoom(ctx context.Context, config *config) error {
	dir := n.options.StoreDir
	_ = os.MkdirAll(dir, 0o750) // The server reports what is wrong with it.
	for {
		v, err := n.options.statVolume(dir)
		if err == nil && v.free < ballastOf(v) {
			dropBallast(dir)
			v, err = n.options.statVolume(dir)
		}
		if err != nil || v.size == 0 || v.free >= roomToStart {
			return n.start(config)
		}
		n.stop("the volume is full; grow it or remove other files from it, and the server starts by itself")
		if !sleep.For(ctx, checkInterval) {
			return nil
		}
	}
}
