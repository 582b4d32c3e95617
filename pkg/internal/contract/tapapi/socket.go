package tapapi

import (
	"crypto/sha256"
	"fmt"
	"path/filepath"
)

// Socket returns where "millrace local" has the tap that answers for an object. kind is in lower case.
// The name is a digest because a socket's path may have only about 100 bytes.
func Socket(dataDir, kind, namespace, name string) string {
	if kind == "subscription" {
		name = "" // One dispatcher serves all of a namespace.
	}
	digest := sha256.Sum256([]byte(kind + "/" + namespace + "/" + name))
	return filepath.Join(dataDir, ".taps", fmt.Sprintf("%x", digest[:5]))
}
