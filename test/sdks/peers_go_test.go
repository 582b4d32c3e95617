//go:build !sdks

package sdks

import "testing"

func startPeers(t *testing.T) []*peer { return []*peer{startGo(t)} }
