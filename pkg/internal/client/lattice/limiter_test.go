package lattice

import (
	"context"
	"fmt"
	"net/netip"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/rules/export/targetgroup"
	standin "github.com/millrace-dev/millrace/test/standin/lattice"
)

// crowd deploys many new exports at once, each until it is settled.
func (w *world) crowd(ctx context.Context, exports int) *sync.WaitGroup {
	var running sync.WaitGroup
	for i := range exports {
		running.Go(func() {
			for ctx.Err() == nil {
				began := time.Now()
				result := w.deployer.Deploy(ctx, Export{Namespace: "bulk", Name: fmt.Sprint("e", i)}, serve(web(1)))
				assert.LessOrEqual(w, time.Since(began), 2*time.Second, "bulk work holds a worker for at most two turns")
				if result.State == Settled {
					return
				}
				time.Sleep(result.After)
			}
		})
	}
	return &running
}

func TestATerminatingEndpointAndItsSuccessorGoAheadOfBulkWork(t *testing.T) {
	underBothGuesses(t, func(w *world) {
		w.exported(serve(web(1)))
		defer w.crowd(w.Context(), 60).Wait()
		time.Sleep(2*time.Second + 50*time.Millisecond)

		w.ResetCalls()
		w.deploy(targetgroup.Wanted{Groups: []targetgroup.Group{web(2)}, Terminating: []netip.Addr{pod(1).Addr()}})
		assert.Equal(w, []standin.Operation{standin.DeregisterTargets, standin.RegisterTargets}, operations(w.Calls()))
		time.Sleep(time.Second)
		assert.Greater(w, len(w.Calls()), 10, "bulk work was waiting")
	})
}

func TestAfterARestartATerminatingEndpointDoesNotWaitForTheInventory(t *testing.T) {
	underBothGuesses(t, func(w *world) {
		w.exported(serve(web(1)))
		for i := range 90 {
			w.Add(standin.Group{Name: fmt.Sprint("other-", i)})
		}
		time.Sleep(time.Minute)
		w.restart()
		w.deploy(targetgroup.Wanted{Groups: []targetgroup.Group{web()}, Terminating: []netip.Addr{pod(1).Addr()}})
		assert.Equal(w, 4, slices.Index(operations(w.Calls()), standin.DeregisterTargets))
	})
}

func TestExportsShareOneListingAndReadEachGroupsTagsOnce(t *testing.T) {
	underBothGuesses(t, func(w *world) {
		for i := range 30 {
			w.Add(standin.Group{Name: fmt.Sprint("other-", i)})
		}
		time.Sleep(time.Minute)
		began := time.Now()
		w.crowd(w.Context(), 30).Wait()
		calls := w.Calls()
		assert.Len(w, calls.Of(standin.ListTargetGroups), 1)
		assert.Len(w, calls.Of(standin.ListTagsForResource), 30)
		assert.LessOrEqual(w, float64(len(calls)), 20+10*time.Since(began).Seconds(), "the burst and the rate")
	})
}

func TestThrottlingSlowsEveryoneDown(t *testing.T) {
	underBothGuesses(t, func(w *world) {
		w.Configure(func(o *standin.Options) { o.Rate, o.Burst = 3, 3 })
		w.crowd(w.Context(), 40).Wait()
		assert.Len(w, w.Groups(), 40)
		refused := w.Calls().Where(func(c standin.Call) bool { return c.Status == 429 })
		assert.NotEmpty(w, refused)
		assert.Less(w, len(refused), len(w.Calls())/4)
	})
}

func TestRetryAfterIsHonouredHoweverOftenDeployIsCalled(t *testing.T) {
	for _, status := range []int{429, 500} {
		t.Run(fmt.Sprint(status), func(t *testing.T) {
			underBothGuesses(t, func(w *world) {
				w.exported(serve(web(1)))
				w.Inject(standin.Fault{Status: status, RetryAfter: 30, Times: 1})
				wanted := targetgroup.Wanted{Groups: []targetgroup.Group{web()}, Terminating: []netip.Addr{pod(1).Addr()}}
				assert.GreaterOrEqual(w, w.deploy(wanted).After, 30*time.Second)
				for w.deploy(wanted).State == Pending {
					time.Sleep(time.Second)
				}
				calls := w.Calls()
				require.Len(w, calls, 2)
				assert.GreaterOrEqual(w, calls[1].At.Sub(calls[0].At), 30*time.Second)
			})
		})
	}
}

func TestFailuresAreReportedWithTheirCodeAndRetriedSlowly(t *testing.T) {
	for status, code := range map[int]string{
		400: "ValidationException", 402: "ServiceQuotaExceededException", 403: "AccessDeniedException",
		409: "ConflictException", 429: "ThrottlingException", 500: "InternalServerException",
	} {
		t.Run(code, func(t *testing.T) {
			underBothGuesses(t, func(w *world) {
				end := w.Inject(standin.Fault{Operation: standin.CreateTargetGroup, Status: status})
				failure := w.reach(Failed, serve(web(1))).Failure
				assert.Equal(w, []string{"CreateTargetGroup", code}, []string{failure.Operation, failure.Code})
				w.ResetCalls()
				for _, result := range w.keep(10*time.Minute, serve(web(1))) {
					assert.Equal(w, failure, result.Failure)
				}
				assert.LessOrEqual(w, len(w.Calls().Writes()), 12)
				end()
				w.reach(Settled, serve(web(1)))
			})
		})
	}
}
