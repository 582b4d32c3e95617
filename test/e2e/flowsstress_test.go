//go:build e2e && stress

package e2e

import (
	"testing"
)

func TestTheLeftoversOfADurableFlowGoOnceTheyHaveDrained(t *testing.T) {
	t.Parallel()
	removeFromDurableFlows(t).awaitGone("imc/f-kn-sequence-1", "sub/f-kn-sequence-1", "imc/f-kn-parallel-0", "sub/f-kn-parallel-0")
}
