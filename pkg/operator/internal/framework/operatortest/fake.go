// Package operatortest runs controllers against fake clientsets, on a fake clock. Only tests import it.
package operatortest

import (
	"context"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	"github.com/stretchr/testify/require"
	extensionsfake "k8s.io/apiextensions-apiserver/pkg/client/clientset/clientset/fake"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	apiwatch "k8s.io/apimachinery/pkg/watch"
	dynamicfake "k8s.io/client-go/dynamic/fake"
	kubefake "k8s.io/client-go/kubernetes/fake"
	metadatafake "k8s.io/client-go/metadata/fake"
	"k8s.io/client-go/tools/record"
	"k8s.io/utils/clock"

	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	millracefake "github.com/millrace-dev/millrace/pkg/generated/clientset/versioned/fake"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
)

// Fake is a cluster with a managed Millrace object.
type Fake struct {
	*cluster.Cluster

	T        *testing.T
	api      *api
	status   *status
	events   recorder
	operator events.InMemoryRecorder
	running  sync.WaitGroup
}

func init() {
	// The fake watch panics when its reader is this many events behind.
	apiwatch.DefaultChanSize = 10_000
	// The default handlers sleep by the real clock while they hold a lock.
	utilruntime.ErrorHandlers = utilruntime.ErrorHandlers[:1]
}

// Test runs a test on a fake clock, which moves only while everything waits.
func Test(t *testing.T, test func(t *testing.T, f *Fake)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		f := newFake(t)
		t.Cleanup(func() {
			f.running.Wait()
			// Watches notice that they are over only when their backoff is.
			time.Sleep(time.Hour)
		})
		test(t, f)
	})
}

func newFake(t *testing.T) *Fake {
	kube, millrace, extensions := kubefake.NewSimpleClientset(), millracefake.NewSimpleClientset(), extensionsfake.NewSimpleClientset()
	dynamic := dynamicfake.NewSimpleDynamicClientWithCustomListKinds(runtime.NewScheme(), dynamicListKinds)
	scheme := metadatafake.NewTestScheme()
	require.NoError(t, metav1.AddMetaToScheme(scheme))
	metadata := metadatafake.NewSimpleMetadataClient(scheme)

	a := &api{}
	a.mirror = mirrorTo(a.serveWatches(&metadata.Fake, metadata.Tracker()))
	a.serve(&kube.Fake, kube.Tracker())
	a.serve(&millrace.Fake, millrace.Tracker())
	a.serve(&extensions.Fake, extensions.Tracker())
	a.serve(&dynamic.Fake, dynamic.Tracker())
	dynamic.PrependReactor("create", "inmemorychannels", createTyped(millrace))

	clients := cluster.Clients{Kube: kube, Millrace: millrace, Extensions: extensions, Dynamic: dynamic, Metadata: metadata}
	f := &Fake{
		Cluster:  cluster.New(t.Context(), clients, cluster.Installation{Namespace: "system", ClusterID: "here", Domain: "cluster.local", Image: "image:1"}),
		T:        t,
		api:      a,
		status:   newStatus(),
		events:   recorder{record.NewFakeRecorder(10_000), t},
		operator: events.NewInMemoryRecorder("test", clock.RealClock{}),
	}
	f.Operator, f.Events, f.OperatorEvents = f.status, f.events, f.operator
	f.FetchReport = new(Healths).Fetch

	config := &operatorv1alpha1.Millrace{ObjectMeta: metav1.ObjectMeta{Name: names.Config}}
	config.Spec.ManagementState = operatorv1.Managed
	Create(t, millrace.OperatorV1alpha1().Millraces(), config)
	return f
}

// Start runs a controller until the test ends or stop is called.
func (f *Fake) Start(build func(context.Context, *cluster.Cluster) factory.Controller) (stop func()) {
	synctest.Wait() // The caches outlast a restart here, and must be as current as a new process's first list.
	ctx, cancel := context.WithCancel(f.T.Context())
	done := make(chan struct{})
	f.running.Go(func() {
		defer close(done)
		build(ctx, f.Cluster).Run(ctx, 1)
	})
	f.Settle()
	return func() {
		cancel()
		<-done
	}
}

// Settle lets every wait of a few seconds run out.
func (f *Fake) Settle() {
	time.Sleep(5 * time.Second)
	synctest.Wait()
}

// Configure edits the Millrace object.
func (f *Fake) Configure(edit func(*operatorv1alpha1.MillraceSpec)) {
	f.T.Helper()
	Edit(f.T, f.Millrace.OperatorV1alpha1().Millraces(), names.Config, func(m *operatorv1alpha1.Millrace) { edit(&m.Spec) })
	f.Settle()
}

// SetState sets managementState.
func (f *Fake) SetState(state operatorv1.ManagementState) {
	f.T.Helper()
	f.Configure(func(spec *operatorv1alpha1.MillraceSpec) { spec.ManagementState = state })
}

// Requests returns those since the last call, lists and watches aside, such as "update services/status ns/name".
func (f *Fake) Requests() []string {
	f.api.mu.Lock()
	defer f.api.mu.Unlock()
	requests := f.api.requests
	f.api.requests = nil
	return requests
}

// Writes is Requests without the reads.
func (f *Fake) Writes() []string {
	return slices.DeleteFunc(f.Requests(), func(request string) bool { return strings.HasPrefix(request, "get ") })
}

// Refuse fails the requests that start with prefix. A nil error ends that.
func (f *Fake) Refuse(prefix string, err error) {
	f.api.mu.Lock()
	defer f.api.mu.Unlock()
	f.api.refuse = func(request string) error {
		if strings.HasPrefix(request, prefix) {
			return err
		}
		return nil
	}
}

// EventsSeen returns the events on users' objects since the last call, as "Type Reason message".
func (f *Fake) EventsSeen() []string {
	var seen []string
	for len(f.events.Events) > 0 {
		seen = append(seen, <-f.events.Events)
	}
	return seen
}

// OperatorEventsSeen returns all the operator's own events, as "Reason: message".
func (f *Fake) OperatorEventsSeen() []string {
	var seen []string
	for _, event := range f.operator.Events() {
		seen = append(seen, event.Reason+": "+event.Message)
	}
	return seen
}
