package lease

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	coordinationv1 "k8s.io/api/coordination/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

func TestAStandbyTakesOverWithin20SecondsOfTheLastRenewal(t *testing.T) {
	for range 20 { // The polls are jittered.
		Test(t, func(t *testing.T, f *Fake) {
			leases := f.Kube.CoordinationV1().Leases("system")
			Create(t, leases, Parse[coordinationv1.Lease](t, `{metadata: {name: l}, spec: {holderIdentity: other, leaseDurationSeconds: 10}}`))
			var crashed time.Time
			go func() {
				for range 10 {
					time.Sleep(retryPeriod)
					crashed = time.Now()
					Edit(t, leases, "l", func(l *coordinationv1.Lease) { l.Spec.RenewTime = new(metav1.NowMicro()) })
				}
			}()
			Hold(t.Context(), f.Kube.CoordinationV1(), "system", "l", func(context.Context) {
				assert.WithinRange(t, time.Now(), crashed.Add(duration), crashed.Add(20*time.Second))
			})
		})
	}
}

func TestALeaseIsGivenUpOnlyAfterTheWorkHasStopped(t *testing.T) {
	Test(t, func(t *testing.T, f *Fake) {
		holder := func() string { return *Get(t, f.Kube.CoordinationV1().Leases("system"), "l").Spec.HolderIdentity }
		ctx, stop := context.WithCancel(t.Context())
		Hold(ctx, f.Kube.CoordinationV1(), "system", "l", func(ctx context.Context) {
			stop()
			<-ctx.Done()
			time.Sleep(time.Minute)
			assert.Equal(t, identity(), holder())
		})
		assert.Empty(t, holder())
	})
}

func TestWorkStopsBeforeALeaseThatCannotBeRenewedExpires(t *testing.T) {
	Test(t, func(t *testing.T, f *Fake) {
		Hold(t.Context(), f.Kube.CoordinationV1(), "system", "l", func(ctx context.Context) {
			f.Settle()
			f.Refuse("update leases", errors.New("outage"))
			renewed := Get(t, f.Kube.CoordinationV1().Leases("system"), "l").Spec.RenewTime.Time
			<-ctx.Done()
			assert.Less(t, time.Since(renewed), duration)
		})
	})
}
