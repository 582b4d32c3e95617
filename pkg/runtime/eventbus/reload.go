package eventbus

import (
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/busspec"
)

var errNewKey = errors.New("the key " + busspec.EncryptionKey + " has changed, and the store cannot be read with another; put the old one back")

// follow applies a change of the directory. It fails only when no configuration starts any more.
func (n *node) follow(last condition) error {
	files := readFiles(n.options.ConfigDir)
	if files == n.loaded {
		return nil
	}
	next, err := parse(files)
	if err == nil && files.encryption != n.nats.config.files.encryption {
		err = errNewKey
	}
	if err == nil {
		err = n.nats.reload(next)
	}
	if errors.Is(err, server.ErrConfigReloadNotSupported) {
		if !n.mayRestart(last, time.Now()) {
			return nil
		}
		klog.InfoS("Restarting the NATS server for a change that it cannot reload")
		previous := n.nats.config
		n.stop("the server is restarting")
		if err = n.start(next); err != nil {
			if err := n.start(previous); err != nil {
				return err
			}
		}
	}
	n.loaded, n.refusal = files, ""
	if err != nil {
		n.refusal = strings.Join(strings.Fields(err.Error()), " ")
		klog.ErrorS(err, "Keeping the last configuration")
	}
	return nil
}

// mayRestart reports whether this server can restart now and leave a quorum. Turns go by the clock, since each pod sees a
// change at another time.
func (n *node) mayRestart(last condition, now time.Time) bool {
	servers := int64(len(n.nats.config.Routes))
	if servers == 0 {
		return true
	}
	ordinal, _ := strconv.ParseInt(n.options.Name[strings.LastIndex(n.options.Name, "-")+1:], 10, 64) // Without one it goes first.
	turn, elapsed := now.UnixNano()/int64(restartTurn), time.Duration(now.UnixNano()%int64(restartTurn))
	return turn%servers == ordinal%servers && elapsed < restartTurn/3 && !last.degraded
}
