package operator

import (
	"context"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"github.com/openshift/library-go/pkg/operator/events"
	"k8s.io/apimachinery/pkg/util/wait"
)

// restPeriod is how long the operator must allocate little to be at rest.
const restPeriod = 5 * time.Second

// releaseAtRest gives garbage back to the system while the operator is at rest. The collector would wait for the heap to
// double, and keep that much: the remains of a first list, or those of minutes of renewing Leases.
func releaseAtRest(ctx context.Context) {
	samples := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}, {Name: "/gc/heap/live:bytes"}}
	var atLastLook, atLastRelease uint64
	wait.UntilWithContext(ctx, func(context.Context) {
		metrics.Read(samples)
		// A collection costs in proportion to the live heap, so the amount that is worth one does too.
		allocated, much := samples[0].Value.Uint64(), samples[1].Value.Uint64()/4
		if allocated-atLastLook < much && allocated-atLastRelease > much {
			debug.FreeOSMemory()
			atLastRelease = allocated
		}
		atLastLook = allocated
	}, restPeriod)
}

// sharedRecorder is one recorder for all controllers. library-go would start a broadcaster each time that one is built,
// and never stop it.
type sharedRecorder struct{ events.Recorder }

func (r sharedRecorder) WithComponentSuffix(string) events.Recorder { return r }
