//go:build e2e && stress

package e2e

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestStressRepeatedRolloutsRefuseAndLoseNothing(t *testing.T) {
	for _, replicas := range []int{1, 2} {
		t.Run(fmt.Sprint(replicas), func(t *testing.T) {
			s, subscriber := newSpace(t), newSink(t, unhurried)
			configure(t, fmt.Sprintf(`{"dispatcher": {"replicas": %d}}`, replicas))
			awaitDispatcher(t, replicas)
			traffic := startLoad(t, s.channel("c", subscriber.URL))
			for range 5 {
				rollDispatcher(t, replicas)
				deleteDispatcherPod(t, replicas)
			}
			assert.Empty(t, traffic.finish(t, subscriber))
		})
	}
}
