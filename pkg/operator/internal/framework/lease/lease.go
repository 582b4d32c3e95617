// Package lease lets one process at a time run a controller.
package lease

import (
	"context"
	"crypto/rand"
	"os"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	coordinationclient "k8s.io/client-go/kubernetes/typed/coordination/v1"
	"k8s.io/client-go/tools/leaderelection"
	"k8s.io/client-go/tools/leaderelection/resourcelock"
	"k8s.io/klog/v2"
)

// A standby polls up to every 2.2 periods. It may see the last renewal one poll late and the
// expiry one poll late, so it takes over within 10 + 2 * 4.4 s of a crash.
const (
	duration      = 10 * time.Second
	renewDeadline = 7 * time.Second
	retryPeriod   = 2 * time.Second
)

var identity = sync.OnceValue(func() string {
	host, _ := os.Hostname() // It is only there for people to read.
	return host + "_" + rand.Text()
})

// Hold waits for a Lease and then calls run, whose context ends with ctx or when the Lease is lost.
// The Lease is given up only after run has returned, so two holders never write at once.
func Hold(ctx context.Context, client coordinationclient.LeasesGetter, namespace, name string, run func(context.Context)) {
	lock := &resourcelock.LeaseLock{
		LeaseMeta:  metav1.ObjectMeta{Namespace: namespace, Name: name},
		Client:     client,
		LockConfig: resourcelock.ResourceLockConfig{Identity: identity()},
	}
	watched := &watchedLock{Interface: lock}
	election, resign := context.WithCancel(context.WithoutCancel(ctx))
	terms, over := make(chan context.Context, 1), make(chan struct{})
	go func() {
		defer close(over)
		leaderelection.RunOrDie(withElectionLog(election), leaderelection.LeaderElectionConfig{
			Name:          name,
			Lock:          watched,
			LeaseDuration: duration,
			RenewDeadline: renewDeadline,
			RetryPeriod:   retryPeriod,
			Callbacks: leaderelection.LeaderCallbacks{
				OnStartedLeading: func(term context.Context) { terms <- term },
				OnStoppedLeading: func() {},
			},
		})
	}()

	select {
	case <-ctx.Done():
	case term := <-terms:
		leading, stop := context.WithCancel(WithVacancy(ctx, watched.vacancy()))
		context.AfterFunc(term, stop)
		run(leading)
		stop()
	}
	resign()
	<-over
	release(ctx, lock)
}

// release gives up the Lease, so that the standby need not wait. The elector's own would let go before the work has
// stopped, when a renewal fails.
func release(ctx context.Context, lock *resourcelock.LeaseLock) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), retryPeriod)
	defer cancel()
	record, _, err := lock.Get(ctx)
	if err != nil || record.HolderIdentity != lock.Identity() {
		return
	}
	record.HolderIdentity, record.LeaseDurationSeconds = "", 1
	if err := lock.Update(ctx, *record); err != nil {
		klog.ErrorS(err, "The Lease is left to expire", "lease", lock.Describe())
	}
}
