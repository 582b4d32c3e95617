package jobsink

import (
	"context"
	"crypto/rand"
	"errors"
	"io"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	dynamicfake "k8s.io/client-go/dynamic/fake"
	clienttesting "k8s.io/client-go/testing"

	sinksv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/sinks/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/jobsinkapi"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

func init() { secretBackoff.Duration = 0 }

// fixture is a receiver on loopback, in a namespace that has the JobSink "work".
type fixture struct {
	cluster

	t           *testing.T
	client      *dynamicfake.FakeDynamicClient
	url         string
	sink        jobsinkapi.Sink
	secretsFail atomic.Bool
}

func newFixture(t *testing.T) *fixture {
	client := dynamicfake.NewSimpleDynamicClientWithCustomListKinds(runtime.NewScheme(),
		map[schema.GroupVersionResource]string{batchv1.SchemeGroupVersion.WithResource("jobs"): "JobList"})
	f := &fixture{cluster: clusterOf(client, "ns"), t: t, client: client}
	client.PrependReactor("create", "*", func(action clienttesting.Action) (bool, runtime.Object, error) {
		if action.GetResource().Resource == "secrets" && f.secretsFail.Load() {
			return true, nil, errors.New("exceeded quota")
		}
		action.(clienttesting.CreateAction).GetObject().(metav1.Object).SetUID(types.UID(rand.Text()))
		return false, nil, nil
	})
	sink := &sinksv1alpha1.JobSink{ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "work"}}
	sink.Spec.Job.Raw = []byte(`{"spec": {"template": {"spec": {"restartPolicy": "Never", "containers": [{"name": "main", "image": "i"}]}}}}`)
	sink, err := f.sinks.create(t.Context(), sink)
	require.NoError(t, err)
	f.sink, _ = jobsinkapi.Parse(sink)

	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	r := newReceiver(f.cluster, "ns")
	server := wire.NewServer(func(request wire.Request) wire.Response { return r.handle(t.Context(), request) })
	go func() { _ = server.Serve(listener) }()
	t.Cleanup(func() { _ = listener.Close() })
	f.url = "http://" + listener.Addr().String()
	return f
}

func (f *fixture) do(method, path, source, id, data string) (int, http.Header) {
	request, err := http.NewRequestWithContext(f.t.Context(), method, f.url+path, strings.NewReader(data))
	require.NoError(f.t, err)
	request.Header = http.Header{"Ce-Specversion": {"1.0"}, "Ce-Type": {"t"}, "Ce-Source": {source}, "Ce-Id": {id}, "Content-Type": {"application/json"}}
	response, err := http.DefaultClient.Do(request)
	require.NoError(f.t, err)
	defer response.Body.Close()
	_, _ = io.Copy(io.Discard, response.Body)
	return response.StatusCode, response.Header
}

func (f *fixture) send(source, id string) int {
	status, _ := f.do(http.MethodPost, "/ns/work", source, id, `{"order":1}`)
	return status
}

func (f *fixture) allJobs() []unstructured.Unstructured {
	list, err := f.jobs.client.List(f.t.Context(), metav1.ListOptions{})
	require.NoError(f.t, err)
	return list.Items
}

func TestAnEventGetsOneJobThatTheSinkOwnsAndASecretThatTheJobOwns(t *testing.T) {
	f := newFixture(t)
	assert.Equal(t, []int{202, 202}, []int{f.send("/shop", "1"), f.send("/shop", "1")})
	require.Len(t, f.allJobs(), 1)
	job := f.allJobs()[0]
	assert.True(t, metav1.IsControlledBy(&job, f.sink))
	assert.Equal(t, "JobSink", job.GetOwnerReferences()[0].Kind)
	secret, err := f.secrets.get(t.Context(), job.GetName())
	require.NoError(t, err)
	assert.True(t, metav1.IsControlledBy(secret, &job))
	assert.JSONEq(t, `{"specversion":"1.0","type":"t","source":"/shop","id":"1","datacontenttype":"application/json","data":{"order":1}}`, string(secret.Data["event"]))
}

func TestEventsWhoseSourceAndIDJoinToTheSameTextGetTwoJobs(t *testing.T) {
	f := newFixture(t)
	assert.Equal(t, []int{202, 202}, []int{f.send("a", "bc"), f.send("ab", "c")})
	assert.Len(t, f.allJobs(), 2)
}

func TestAResendCompletesAJobWhoseSecretCouldNotBeWritten(t *testing.T) {
	f := newFixture(t)
	f.secretsFail.Store(true)
	assert.Equal(t, []int{503, 503}, []int{f.send("s", "1"), f.send("s", "1")})
	f.secretsFail.Store(false)
	assert.Equal(t, 202, f.send("s", "1"))
	require.Len(t, f.allJobs(), 1)
	_, err := f.secrets.get(t.Context(), f.allJobs()[0].GetName())
	assert.NoError(t, err)
}

func TestASecretWhoseRequestRunsOutOfTimeIsNotTakenForWritten(t *testing.T) {
	f := newFixture(t)
	ctx, expire := context.WithCancel(t.Context())
	defer expire()
	f.client.PrependReactor("create", "secrets", func(clienttesting.Action) (bool, runtime.Object, error) {
		expire()
		return true, nil, context.DeadlineExceeded
	})
	assert.ErrorIs(t, f.ensureJob(ctx, f.sink, "s", "1", []byte("{}")), context.DeadlineExceeded)
}

func TestASecretThatADeletedJobHasOrphanedServesTheNextButAForeignOneDoesNot(t *testing.T) {
	f := newFixture(t)
	orphan := jobsinkapi.Secret(f.sink.Job(jobsinkapi.JobName("work", "s", "1")), []byte("{}"))
	orphan.OwnerReferences = nil
	for _, secret := range []*corev1.Secret{orphan, {ObjectMeta: metav1.ObjectMeta{Name: jobsinkapi.JobName("work", "s", "2")}}} {
		_, err := f.secrets.create(t.Context(), secret)
		require.NoError(t, err)
	}
	assert.Equal(t, 202, f.send("s", "1"))
	assert.ErrorContains(t, f.ensureJob(t.Context(), f.sink, "s", "2", []byte("{}")), "is not this JobSink's; delete it")
}

func TestTheSecretOfADeletedJobIsNotTakenForTheNewOnes(t *testing.T) {
	f := newFixture(t)
	name := jobsinkapi.JobName("work", "s", "1")
	require.Equal(t, 202, f.send("s", "1"))
	require.NoError(t, f.jobs.client.Delete(t.Context(), name, metav1.DeleteOptions{}))
	assert.Equal(t, 503, f.send("s", "1"), "the garbage collector is about to delete that Secret")
	require.NoError(t, f.secrets.client.Delete(t.Context(), name, metav1.DeleteOptions{}))
	assert.Equal(t, 202, f.send("s", "1"))
}

func TestAnEventThatKnativeHasMadeAJobForGetsNoOther(t *testing.T) {
	f := newFixture(t)
	_, err := f.jobs.create(t.Context(), f.sink.Job(jobsinkapi.KnativeJobName("work", "s", "1")))
	require.NoError(t, err)
	assert.Equal(t, 202, f.send("s", "1"))
	assert.Len(t, f.allJobs(), 1)
}

func TestTheLocationTellsHowTheJobHasEnded(t *testing.T) {
	f := newFixture(t)
	_, header := f.do(http.MethodPost, "/ns/work", "https://shop/a?b", "1/../2", "{}")
	location := header.Get("Location")
	status, _ := f.do(http.MethodGet, location, "", "", "")
	assert.Equal(t, 202, status)
	for end, want := range map[string]int{"Complete": 200, "Failed": 400} {
		job := f.allJobs()[0]
		job.Object["status"] = map[string]any{"conditions": []any{map[string]any{"type": end, "status": "True"}}}
		_, err := f.jobs.client.Update(t.Context(), &job, metav1.UpdateOptions{})
		require.NoError(t, err)
		status, header := f.do(http.MethodGet, location, "", "", "")
		assert.Equal(t, want, status)
		assert.Equal(t, end, header.Get("Reason"))
	}
	status, _ = f.do(http.MethodGet, location+"x", "", "", "")
	assert.Equal(t, 404, status)
}

func TestARequestThatCannotBecomeAJobIsRefusedAndLeavesNothing(t *testing.T) {
	f := newFixture(t)
	for _, c := range []struct {
		path, id, data string
		want           int
	}{
		{"/ns/other", "1", "{}", 404},
		{"/elsewhere/work", "1", "{}", 404},
		{"/ns/work", "", "{}", 400},
		{"/ns/work", "1", `"` + strings.Repeat("a", 1<<20-10) + `"`, 413},
	} {
		status, _ := f.do(http.MethodPost, c.path, "s", c.id, c.data)
		assert.Equal(t, c.want, status, c.path)
	}
	assert.Empty(t, f.allJobs())
}
