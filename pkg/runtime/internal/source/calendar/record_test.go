package calendar

import (
	"context"
	"encoding/json"
	"maps"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

// apiServer holds configmap/last of namespace ns, which is missing while data is nil.
type apiServer struct {
	mutex     sync.Mutex
	data      map[string]string
	forbidden string
	conflicts int
}

func (s *apiServer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	switch {
	case r.Method == s.forbidden:
		w.WriteHeader(http.StatusForbidden)
		return
	case r.Method == http.MethodPost && r.URL.Path == "/api/v1/namespaces/ns/configmaps":
		s.data = map[string]string{}
	case s.data == nil || r.URL.Path != "/api/v1/namespaces/ns/configmaps/last":
		w.WriteHeader(http.StatusNotFound)
		return
	case r.Method == http.MethodPut && s.conflicts > 0:
		s.conflicts--
		w.WriteHeader(http.StatusConflict)
		return
	case r.Method == http.MethodPut && !r.URL.Query().Has("dryRun"):
		var sent corev1.ConfigMap
		_ = json.NewDecoder(r.Body).Decode(&sent)
		s.data = sent.Data
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(corev1.ConfigMap{
		TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "ConfigMap"}, ObjectMeta: metav1.ObjectMeta{Name: "last"}, Data: s.data,
	})
}

func (s *apiServer) stored() map[string]string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return maps.Clone(s.data)
}

func (s *apiServer) forbid(method string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.forbidden = method
}

// start runs an hourly source from a minute past noon.
func (s *apiServer) start(t *testing.T, catchup *eventsv1alpha1.Catchup, create bool) *pod {
	t.Helper()
	server := httptest.NewServer(s)
	t.Cleanup(server.Close)
	env := source.Env{Namespace: "ns", Source: "clock", Name: "hourly", Kube: func() (*rest.Config, error) {
		return &rest.Config{Host: server.URL, QPS: -1}, nil
	}}
	return standby(t, noon.Add(time.Minute), env, eventsv1alpha1.CalendarSource{Schedule: "0 * * * *", Persistence: &eventsv1alpha1.CalendarPersistence{
		Catchup: catchup, ConfigMap: &eventsv1alpha1.PersistenceConfigMap{Name: "last", CreateIfNotExist: create},
	}}).activate()
}

func firedAt(eventTime string) map[string]string {
	return map[string]string{"clock.hourly": `{"eventTime":"` + eventTime + `"}`}
}

func TestCatchupFiresEachSlotSinceTheStoredOne(t *testing.T) {
	t.Parallel()
	all := &eventsv1alpha1.Catchup{Enabled: true}
	for name, c := range map[string]struct {
		stored  map[string]string
		catchup *eventsv1alpha1.Catchup
		want    []string
	}{
		"a slot":             {firedAt("2026-03-07 09:00:00 +0000 UTC"), all, []string{"10", "11", "12"}},
		"a late timer":       {firedAt("2026-03-07 07:00:00.00123 -0300 -03 m=+3600.5"), all, []string{"11", "12"}},
		"an early timer":     {firedAt("2026-03-07 10:59:59.9998 +0000 UTC m=+60.1"), all, []string{"12"}},
		"within maxDuration": {firedAt("2026-01-01 00:00:00 +0000 UTC"), &eventsv1alpha1.Catchup{Enabled: true, MaxDuration: "90m"}, []string{"11", "12"}},
		"nothing stored":     {map[string]string{}, all, nil},
		"not enabled":        {firedAt("2026-03-07 09:00:00 +0000 UTC"), nil, nil},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := (&apiServer{data: c.stored}).start(t, c.catchup, false)
			assert.Equal(t, c.want, p.fired("15"))
			assert.Empty(t, p.Skipped())
		})
	}
}

func TestCatchupWithoutMaxDurationGoesBack31Days(t *testing.T) {
	t.Parallel()
	p := (&apiServer{data: firedAt("2020-01-01 00:00:00 +0000 UTC")}).start(t, &eventsv1alpha1.Catchup{Enabled: true}, false)
	assert.Len(t, p.fired("15"), 31*24)
}

func TestTheLastPayloadIsStoredBesideOtherKeysDespiteConflicts(t *testing.T) {
	t.Parallel()
	api := &apiServer{data: map[string]string{"other": "kept"}, conflicts: 2}
	p := api.start(t, nil, false)
	p.pass(time.Hour)
	p.awaitSleep()
	assert.Equal(t, map[string]string{"other": "kept", "clock.hourly": string(p.Next().Payload)}, api.stored())
}

func TestAMissingConfigMapIsCreatedOnlyOnRequest(t *testing.T) {
	t.Parallel()
	_ = (&apiServer{}).start(t, nil, false).AwaitFailure("createIfNotExist")
	api := &apiServer{}
	api.start(t, nil, true).AwaitConnected()
	assert.Equal(t, map[string]string{}, api.stored())
}

func TestAMissingVerbIsNamedBeforeAnySlotIsDue(t *testing.T) {
	t.Parallel()
	for method, verb := range map[string]string{http.MethodGet: "get", http.MethodPost: "create", http.MethodPut: "update"} {
		p := (&apiServer{forbidden: method}).start(t, nil, true)
		assert.ErrorContains(t, p.AwaitFailure("grant"), `"`+verb+`" on configmaps in namespace ns`)
	}
}

func TestSlotsGoOnFiringWhileTheRecordIsOutOfReach(t *testing.T) {
	t.Parallel()
	api := &apiServer{data: firedAt("2026-03-07 12:00:00 +0000 UTC")}
	p := api.start(t, &eventsv1alpha1.Catchup{Enabled: true}, false)
	p.awaitSleep()
	api.forbid(http.MethodGet)
	p.pass(time.Hour)
	_ = p.AwaitFailure("grant")
	p.clock.Step(time.Hour)
	p.Next()
	p.Next()
	api.forbid("")
	assert.Equal(t, []string{"13", "14"}, p.fired("15"))
	assert.Equal(t, firedAt("2026-03-07 14:00:00 +0000 UTC"), api.stored())
}

func TestAPodThatIsActiveAgainLeavesOutWhatAnotherRecorded(t *testing.T) {
	t.Parallel()
	api := &apiServer{data: map[string]string{}}
	first, second := api.start(t, nil, false), api.start(t, nil, false)
	first.awaitSleep()
	first.Stop()
	second.pass(2 * time.Hour)
	require.Equal(t, []string{"13", "14"}, second.fired("15"))
	first.clock.Step(3 * time.Hour)
	assert.Equal(t, []string{"15"}, first.activate().fired("15"))
}

func TestADamagedRecordIsCountedAndStopsNothing(t *testing.T) {
	t.Parallel()
	for _, stored := range []map[string]string{{"clock.hourly": "{"}, firedAt("yesterday"), firedAt("2030-01-01 00:00:00 +0000 UTC")} {
		p := (&apiServer{data: stored}).start(t, &eventsv1alpha1.Catchup{Enabled: true}, false)
		p.pass(time.Hour)
		assert.Equal(t, []string{"13"}, p.fired("15"))
		assert.ErrorContains(t, p.AwaitSkipped(1)[0], `key "clock.hourly" of configmap/last`)
	}
}

func TestARequestThatTimesOutIsAFailure(t *testing.T) {
	t.Parallel()
	server := httptest.NewServer(&apiServer{data: firedAt("2026-03-07 09:00:00 +0000 UTC")})
	defer server.Close()
	r := &record{spec: eventsv1alpha1.PersistenceConfigMap{Name: "last"}, env: source.Env{Namespace: "ns", Kube: func() (*rest.Config, error) {
		return &rest.Config{Host: server.URL, QPS: -1}, nil
	}}}
	ctx, cancel := context.WithTimeout(t.Context(), 0)
	defer cancel()
	_, err := r.load(ctx)
	require.ErrorIs(t, err, context.DeadlineExceeded)
	require.ErrorIs(t, r.save(ctx, "{}"), context.DeadlineExceeded)
}
