package sinksource

import (
	"encoding/base64"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus/testutil"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/sourcepod"
	"github.com/millrace-dev/millrace/test/standin/kubeapi"
)

// watchWidgets configures a source with further fields of its spec.
func (w *world) watchWidgets(fields string) {
	source := &sourcepod.APIServer{Name: "a", UID: "uid-a", Generation: 1, Namespaces: []string{"ns"}, EventSource: "https://api"}
	require.NoError(w.t, yaml.Unmarshal([]byte("resources: [{apiVersion: example.com/v1, kind: Widget}]"), &source.Spec))
	require.NoError(w.t, yaml.Unmarshal([]byte(fields), &source.Spec))
	source.Spec.Sink.URI = w.sinkURL
	w.configure(source)
}

func (w *world) addWidgetKind() { w.objects.AddKind("example.com/v1", "Widget", "widgets", true) }

func (w *world) startWatching(fields string) runningPod {
	w.addWidgetKind()
	w.watchWidgets(fields)
	p := w.start("first")
	p.reports(isWell)
	return p
}

// changes returns the events as "add a", once there are count.
func (w *world) changes(count int) (all []string) {
	for _, e := range w.events(count) {
		eventType := e.Get("ce-type")
		all = append(all, eventType[strings.LastIndex(eventType, ".")+1:]+" "+e.Get("ce-name"))
	}
	return all
}

func old(widget *kubeapi.Widget) {
	widget.CreationTimestamp = metav1.NewTime(time.Now().Add(-time.Hour))
}

func inNamespace(widget *kubeapi.Widget) { widget.Namespace = "ns" }

func TestAChangeHasKnativesAttributesAndWhatWasThereCausesNone(t *testing.T) {
	w := newWorld(t)
	w.widgets.Put("a", 1, old, inNamespace)
	w.startWatching("ceOverrides: {extensions: {team: blue}}")
	w.widgets.Put("a", 2)
	w.widgets.Put("b", 1)
	w.widgets.Remove("a")
	require.Equal(t, []string{"update a", "add b", "delete a"}, w.changes(3))

	e := w.events(1)[0]
	assert.JSONEq(t, `{"apiVersion":"example.com/v1","kind":"Widget","name":"a","namespace":"ns"}`, e.body)
	for name, want := range map[string]string{
		"ce-type": "dev.knative.apiserver.ref.update", "ce-source": "https://api", "ce-subject": "/apis/example.com/v1/namespaces/ns/widgets/a",
		"ce-kind": "Widget", "ce-apiversion": "example.com/v1", "ce-namespace": "ns", "ce-team": "blue", "content-type": "application/json",
		"ce-id": eventID("uid-a", "uid2/3/UPDATE"),
	} {
		assert.Equal(t, want, e.Get(name), name)
	}
}

func TestChangesWaitForTheSinkEvenOnceTheAPIServerHasForgottenThem(t *testing.T) {
	w := newWorld(t)
	p := w.startWatching(`{mode: Resource, filters: [{not: {exact: {name: last}}}]}`)
	w.answerAll(http.StatusBadGateway)
	w.widgets.Put("a", 1)
	w.widgets.Put("a", 2)
	w.widgets.Remove("a")
	w.widgets.Put("last", 1)
	p.reports(sinkFails)
	w.until("all are read", func() bool { return testutil.ToFloat64(p.metrics.Of("ns", "apiserversource/a").Filtered) == 1 })
	w.widgets.Compact()

	w.answerAll(http.StatusAccepted)
	assert.Equal(t, []string{"add a", "update a", "delete a"}, w.changes(3))
	assert.Contains(t, w.events(3)[2].body, `"size":2`)
	p.reports(isWell)
}

func TestRolloutsAtAnyMomentLoseAndRepeatNoChange(t *testing.T) {
	w := newWorld(t)
	p := w.startWatching("")
	random, exists := rand.New(rand.NewPCG(1, 2)), map[string]bool{}
	var want []string
	for i := range 150 {
		name := fmt.Sprint("w", random.IntN(6))
		switch {
		case !exists[name]:
			w.widgets.Put(name, i)
			want, exists[name] = append(want, "add "+name), true
		case random.IntN(3) == 0:
			w.widgets.Remove(name)
			want, exists[name] = append(want, "delete "+name), false
		default:
			w.widgets.Put(name, i)
			want = append(want, "update "+name)
		}
		if random.IntN(15) == 0 {
			w.answerAll([]int{http.StatusAccepted, http.StatusServiceUnavailable}[random.IntN(2)])
			next := w.start(fmt.Sprint("pod", i))
			p.stop()
			p = next
		}
	}
	w.answerAll(http.StatusAccepted)
	assert.Equal(t, want, w.changes(len(want)))
}

func TestAfterALongAbsenceTheNetChangesAreSentDeletionsToo(t *testing.T) {
	w := newWorld(t)
	for _, name := range []string{"edited", "gone", "same"} {
		w.widgets.Put(name, 1, old)
	}
	w.startWatching("mode: Resource").stop()
	w.widgets.Put("edited", 2)
	w.widgets.Remove("gone")
	w.widgets.Put("new", 1)
	w.widgets.Compact()

	w.start("next").reports(isWell)
	assert.Equal(t, []string{"update edited", "add new", "delete gone"}, w.changes(3))
	assert.JSONEq(t, `{"apiVersion":"example.com/v1","kind":"Widget","metadata":{"name":"gone","uid":"uid3","resourceVersion":"3"}}`, w.events(3)[2].body)
}

func TestAnEditedSelectorGoesOnFromWhereTheOldOneStopped(t *testing.T) {
	w := newWorld(t)
	blue := func(widget *kubeapi.Widget) { widget.Labels = map[string]string{"team": "blue"} }
	w.widgets.Put("a", 1, old, blue)
	w.widgets.Put("b", 1, old)
	w.startWatching("").stop()
	w.widgets.Put("b", 2)
	w.widgets.Put("a", 2)
	w.widgets.Put("b", 3, blue)

	w.startWatching("resources: [{apiVersion: example.com/v1, kind: Widget, selector: {matchLabels: {team: blue}}}]")
	assert.Equal(t, []string{"update a", "add b"}, w.changes(2))
}

func TestOnlyObjectsOfTheOwnersKindCount(t *testing.T) {
	w := newWorld(t)
	w.startWatching("owner: {apiVersion: batch/v1, kind: Job}")
	ownedBy := func(kind string) func(*kubeapi.Widget) {
		return func(widget *kubeapi.Widget) {
			widget.OwnerReferences = []metav1.OwnerReference{{APIVersion: "batch/v1", Kind: kind, Controller: new(true)}}
		}
	}
	w.widgets.Put("free", 1)
	w.widgets.Put("other", 1, ownedBy("CronJob"))
	w.widgets.Remove("other")
	w.widgets.Put("free", 2, ownedBy("Job"))
	w.widgets.Remove("free")
	assert.Equal(t, []string{"update free", "delete free"}, w.changes(2))
}

func TestAMissingKindAndAMissingPermissionAreReportedUntilTheyAreThere(t *testing.T) {
	w := newWorld(t)
	w.watchWidgets("serviceAccountName: watcher")
	w.refusal.Store(http.StatusForbidden)
	p := w.start("only")
	assert.Contains(t, p.reports(func(s podstatus.Source) bool { return s.MissingKind != "" }).MissingKind, "no kind Widget in example.com/v1")

	w.addWidgetKind()
	w.widgets.Put("early", 1)
	report := p.reports(func(s podstatus.Source) bool { return s.Forbidden != "" && s.MissingKind == "" })
	assert.Equal(t, "grant the ServiceAccount watcher list and watch on widgets.example.com in namespace ns", report.Forbidden)

	w.refusal.Store(0)
	p.reports(isWell)
	assert.Equal(t, []string{"add early"}, w.changes(1))
}

func TestAHandoverSendsWhatCameAfterItsVersion(t *testing.T) {
	w := newWorld(t)
	w.widgets.Put("a", 1)
	w.widgets.Put("b", 1)
	w.handOver(sourcepod.Handover{Time: time.Now(), ResourceVersion: "3"})
	w.widgets.Remove("a")
	w.widgets.Put("b", 2)
	w.startWatching("")
	assert.Equal(t, []string{"delete a", "update b"}, w.changes(2))
}

func TestAnEventThatKeepsBreakingTheSinkIsDroppedInTheEnd(t *testing.T) {
	w := newWorld(t)
	w.timing.giveUp = 30 * time.Millisecond
	p := w.startWatching("")
	w.answerWith(func(r *http.Request) int {
		return map[string]int{"poison": http.StatusInternalServerError, "a": http.StatusAccepted}[r.Header.Get("ce-name")]
	})
	w.widgets.Put("poison", 1)
	w.widgets.Put("a", 1)
	assert.Equal(t, []string{"add a"}, w.changes(1))
	assert.Equal(t, "the sink answered 500 for 30ms", p.reports(hasDropped).DropCause)
}

func TestTheRecordHoldsNoObjectsContent(t *testing.T) {
	w := newWorld(t)
	w.widgets.Put("a", 1, old)
	w.startWatching("mode: Resource").stop()
	text, _, err := unstructured.NestedString(w.objects.Get(recordKey).Object, "data", sourcepod.ProgressKey)
	require.NoError(t, err)
	packed, err := base64.StdEncoding.DecodeString(text)
	require.NoError(t, err)
	r, err := decodeRecord(packed, "")
	require.NoError(t, err)
	require.Len(t, r.Entries, 1)
	for _, entries := range r.Entries {
		assert.Equal(t, "uid2 2\n", entries["/a"])
	}
}

func TestARecordThatIsTooLargeKeepsItsPositionsAndSaysSo(t *testing.T) {
	r, noise := newRecord(), make([]byte, maxRecordSize+1)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	r.setPosition("key", "7 0", true)
	r.setEntry("key", "ns/a", base64.StdEncoding.EncodeToString(noise))
	s := r.snapshot()
	require.ErrorContains(t, s.incomplete, "narrow the selectors")
	stored, err := decodeRecord(s.packed, "")
	require.NoError(t, err)
	assert.Equal(t, "7 0", stored.position("key"))
	assert.Empty(t, stored.Entries)
}
