package eventbus

import (
	"errors"
	"os"
	"path/filepath"
)

// checkStore keeps a single server's store out of a cluster, and the reverse. JetStream would open it,
// but a cluster takes its old events for replicated although no other server ever gets them.
func checkStore(dir string, clustered bool) error {
	holds := func(path string) bool {
		entries, _ := os.ReadDir(filepath.Join(dir, "jetstream", path)) // A directory that is missing holds nothing.
		return len(entries) > 0
	}
	switch wasClustered := holds(systemAccount + "/_js_"); {
	case clustered && !wasClustered && holds(account+"/streams"):
		return errors.New("a single server's events cannot be moved into a cluster; set replicas back to 1, or make a new bus")
	case !clustered && wasClustered:
		return errors.New("a cluster's events cannot be moved to a single server; set replicas back, or make a new bus")
	default:
		return nil
	}
}
