package revision

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"
)

const canary = "canary-value"

var (
	config = Source{ConfigMap, "config"}
	extra  = Source{ConfigMap, "extra"}
	token  = Source{Secret, "token"}
	inputs = []Input{{Source: config}, {Source: extra, Optional: true}, {Source: token}}
)

type fixture struct {
	Keeper

	t       *testing.T
	client  *fake.Clientset
	counter int32
	events  []string
	// intercept may fail a request.
	intercept func(clienttesting.Action) error
}

func newFixture(t *testing.T) *fixture {
	f := &fixture{t: t, client: fake.NewClientset()}
	f.Keeper = Keeper{Series: Series{Namespace: "ns", ID: "test"}, Client: f.client.CoreV1(), Cache: Live{f.client.CoreV1()}, Events: f}
	uids := 0
	f.client.PrependReactor("*", "*", func(action clienttesting.Action) (bool, runtime.Object, error) {
		if create, ok := action.(clienttesting.CreateActionImpl); ok {
			uids++
			object, _ := meta.Accessor(create.Object)
			object.SetUID(types.UID(fmt.Sprint(uids)))
		}
		if f.intercept == nil {
			return false, nil, nil
		}
		err := f.intercept(action)
		return err != nil, nil, err
	})
	f.setText("config", "1")
	f.setSecret(canary, corev1.SecretTypeOpaque)
	return f
}

func (f *fixture) Eventf(reason, format string, args ...any) {
	f.events = append(f.events, reason+": "+fmt.Sprintf(format, args...))
}

func (f *fixture) Warningf(reason, format string, args ...any) { f.Eventf(reason, format, args...) }

var configMaps, secrets = corev1.SchemeGroupVersion.WithResource("configmaps"), corev1.SchemeGroupVersion.WithResource("secrets")

// put and remove go past the interceptor.
func (f *fixture) put(configMap *corev1.ConfigMap) {
	configMap.Namespace = "ns"
	_ = f.client.Tracker().Delete(configMaps, "ns", configMap.Name)
	require.NoError(f.t, f.client.Tracker().Add(configMap))
}

func (f *fixture) remove(name string) {
	require.NoError(f.t, f.client.Tracker().Delete(configMaps, "ns", name))
}

func (f *fixture) setText(name, value string) {
	f.put(&corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: name}, Data: map[string]string{"key": value}})
}

func (f *fixture) setSecret(value string, secretType corev1.SecretType) {
	_ = f.client.Tracker().Delete(secrets, "ns", "token")
	require.NoError(f.t, f.client.Tracker().Add(&corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "token", Annotations: map[string]string{corev1.LastAppliedConfigAnnotation: value}},
		Data:       map[string][]byte{"key": []byte(value)},
		Type:       secretType,
	}))
}

func (f *fixture) try() (err error) {
	f.counter, err = f.Sync(f.t.Context(), inputs, f.counter)
	return err
}

// sync runs twice, to show that a change yields no more than one revision.
func (f *fixture) sync() int32 {
	f.t.Helper()
	require.NoError(f.t, errors.Join(f.try(), f.try()))
	return f.counter
}

func (f *fixture) history() History {
	history, err := f.Cache.History(f.t.Context(), f.Series)
	require.NoError(f.t, err)
	return history
}

func (f *fixture) numbers() (numbers []int32) {
	for _, r := range f.history().Revisions {
		numbers = append(numbers, r.Number)
	}
	return numbers
}

func (f *fixture) stored(number int32, source Source) string {
	f.t.Helper()
	snapshot, err := f.Series.Open(f.t.Context(), f.Cache, f.history().Get(number))
	require.NoError(f.t, err)
	return string(snapshot[source].Data()["key"])
}

func (f *fixture) configMap(name string) *corev1.ConfigMap {
	f.t.Helper()
	configMap, err := f.Cache.ConfigMap(f.t.Context(), "ns", name)
	require.NoError(f.t, err)
	return configMap
}

func (f *fixture) writes() int {
	defer f.client.ClearActions()
	return len(slices.DeleteFunc(f.client.Actions(), isRead))
}

func isRead(action clienttesting.Action) bool {
	return action.GetVerb() == "get" || action.GetVerb() == "list"
}

var errOutage = errors.New("outage")

func TestAChangeMakesAMarkerThatOwnsImmutableCopiesAndEventsThatNameIt(t *testing.T) {
	f := newFixture(t)
	require.EqualValues(t, 1, f.sync())
	f.events = nil
	f.setText("config", "2")
	require.EqualValues(t, 2, f.sync())

	marker, copied := f.configMap("revision-status-2"), f.configMap("config-2")
	assert.Equal(t, map[string]string{"revision": "2", "reason": "configmap/config has changed", "sources": "configmap/config\nsecret/token\n"}, marker.Data)
	assert.Equal(t, "true", marker.Annotations["operator.openshift.io/revision-ready"])
	secret, err := f.Cache.Secret(t.Context(), "ns", "token-2")
	require.NoError(t, err)
	assert.True(t, *copied.Immutable && *secret.Immutable)
	assert.True(t, metav1.IsControlledBy(copied, marker) && metav1.IsControlledBy(secret, marker))
	assert.Equal(t, []string{"1", "2"}, []string{f.stored(1, config), f.stored(2, config)})
	assert.Equal(t, []string{
		"RevisionTriggered: New revision 2 triggered by: configmap/config has changed",
		"RevisionCreate: Revision 2 created because configmap/config has changed",
	}, f.events)
}

func TestAFailedReadIsAnErrorAndWritesNothing(t *testing.T) {
	for _, name := range []string{"config", "extra", "token", "config-1", "token-1"} {
		f := newFixture(t)
		f.sync()
		f.writes()
		f.intercept = func(action clienttesting.Action) error {
			if get, ok := action.(clienttesting.GetActionImpl); ok && get.Name == name {
				return errOutage
			}
			return nil
		}
		require.ErrorIs(t, f.try(), errOutage, name)
		assert.Zero(t, f.writes(), name)
	}
}

func TestBinaryDataAndASecretsTypeCountAndMetadataDoesNot(t *testing.T) {
	f := newFixture(t)
	f.sync()
	edited := f.configMap("config")
	edited.Labels, edited.Annotations = map[string]string{"a": "b"}, map[string]string{"a": "b"}
	f.put(edited)
	assert.EqualValues(t, 1, f.sync())

	edited.BinaryData = map[string][]byte{"binary": {0}}
	f.put(edited)
	assert.EqualValues(t, 2, f.sync())
	f.setSecret(canary, "example.com/other")
	assert.EqualValues(t, 3, f.sync())
	f.setSecret(canary, corev1.SecretTypeServiceAccountToken)
	assert.EqualValues(t, 4, f.sync())
}

func TestCreatingOrDeletingAnEmptyOptionalSourceMakesOneRevision(t *testing.T) {
	f := newFixture(t)
	f.sync()
	f.put(&corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: "extra"}})
	assert.EqualValues(t, 2, f.sync())
	f.remove("extra")
	assert.EqualValues(t, 3, f.sync())
	assert.Equal(t, "configmap/extra has been added", f.history().Get(2).Reason)
	assert.Equal(t, "configmap/extra has been removed", f.history().Get(3).Reason)
}

func TestARevisionIsCompleteOrInvisibleWhicheverWriteTheOperatorDiesAt(t *testing.T) {
	// A marker, three copies, and the marker again.
	for survived := range 5 {
		for _, editedMeanwhile := range []bool{false, true} {
			f := newFixture(t)
			f.sync()
			f.setText("config", "2")
			f.setText("extra", "2")
			left := survived
			f.intercept = func(action clienttesting.Action) error {
				if isRead(action) {
					return nil
				}
				if left--; left < 0 {
					return errOutage
				}
				return nil
			}
			var failed *CreationError
			require.ErrorAs(t, f.try(), &failed)
			assert.Equal(t, []int32{1}, f.numbers())
			assert.EqualValues(t, 1, f.counter)
			assert.Contains(t, f.events[len(f.events)-1], "RevisionCreateFailed: Failed to create revision 2")

			want := []string{"2", canary}
			if f.intercept, f.counter = nil, 0; editedMeanwhile {
				want = []string{"3", "rotated"}
				f.setText("config", want[0])
				f.setSecret(want[1], corev1.SecretTypeOpaque)
				f.remove("extra")
			}
			require.EqualValues(t, 2, f.sync(), "it is redone under the same number")
			assert.Equal(t, want, []string{f.stored(2, config), f.stored(2, token)})
			assert.Equal(t, !editedMeanwhile, slices.Contains(f.history().Get(2).Sources, extra))
		}
	}
}

func TestWhileARequiredSourceIsMissingNothingIsMade(t *testing.T) {
	f := newFixture(t)
	f.sync()
	f.writes()
	f.remove("config")
	f.setText("extra", "1")
	require.ErrorContains(t, f.try(), "configmap/config is required")
	assert.Zero(t, f.writes())
	f.setText("config", "1")
	assert.EqualValues(t, 2, f.sync())
}

func TestALowCounterRisesToTheMarkersAndNothingIsRewritten(t *testing.T) {
	f := newFixture(t)
	for i := range 3 {
		f.setText("config", fmt.Sprint(i))
		f.sync()
	}
	f.writes()
	for _, f.counter = range []int32{0, 2} {
		assert.EqualValues(t, 3, f.sync())
	}
	assert.Zero(t, f.writes())
}

func TestAfterTheNewestMarkerOrACopyIsDeletedTheNextRevisionTakesAHigherNumber(t *testing.T) {
	f := newFixture(t)
	f.sync()
	f.setText("config", "2")
	f.sync()
	f.remove("revision-status-2")
	f.setText("config", "1")
	assert.EqualValues(t, 3, f.sync())
	f.remove("config-3")
	assert.EqualValues(t, 4, f.sync())
	assert.Equal(t, []int32{1, 3, 4}, f.numbers())
}

func TestAPinOutlastsTheReplacementOfADamagedRevision(t *testing.T) {
	f := newFixture(t)
	f.sync()
	f.setText("config", "harmful")
	f.sync()
	f.put(f.history().MarkPinned(f.history().Get(1)))
	for _, name := range []string{"revision-status-2", "config-3"} {
		f.remove(name)
		f.sync()
		assert.EqualValues(t, 1, f.history().Wanted().Number)
	}
	f.setText("config", "mended")
	assert.Equal(t, f.sync(), f.history().Wanted().Number)
}

func TestARevisionHoldsWhatWasComparedEvenIfASourceChangesMeanwhile(t *testing.T) {
	f := newFixture(t)
	f.intercept = func(action clienttesting.Action) error {
		if !isRead(action) {
			f.setText("config", "later")
		}
		return nil
	}
	require.NoError(t, f.try())
	assert.Equal(t, "1", f.stored(1, config))
}

func TestANumberIsNeverTakenOnTheWordOfAStaleCache(t *testing.T) {
	f := newFixture(t)
	f.sync()
	f.writes()
	stale := newFixture(t)
	stale.setText("config", "old")
	f.Cache, f.counter = stale.Cache, 0
	assert.EqualValues(t, 1, f.sync())
	assert.Zero(t, f.writes())
}

func TestAForeignObjectWithACopysNameIsReportedAndLeftUntouched(t *testing.T) {
	f := newFixture(t)
	f.setText("config-1", "mine")
	before := f.configMap("config-1")
	require.ErrorContains(t, f.try(), "configmap/config-1 exists and belongs to someone else")
	assert.Equal(t, before, f.configMap("config-1"))
	assert.Empty(t, f.numbers())
	f.remove("config-1")
	assert.EqualValues(t, 1, f.sync())
}

func TestMalformedAndForeignMarkersAreSkipped(t *testing.T) {
	f := newFixture(t)
	f.sync()
	ready := f.configMap("revision-status-1")
	for name, edit := range map[string]func(*corev1.ConfigMap){
		"revision-status-2":  func(m *corev1.ConfigMap) { m.Data["revision"] = "two" },
		"revision-status-3":  func(m *corev1.ConfigMap) { m.Data["revision"], m.Labels = "3", nil },
		"revision-status-x":  func(m *corev1.ConfigMap) { m.Data["revision"] = "99" },
		"revision-status-50": func(m *corev1.ConfigMap) { m.Data["revision"], m.Data["sources"] = "50", "pod/x" },
	} {
		marker := ready.DeepCopy()
		marker.Name = name
		edit(marker)
		f.put(marker)
	}
	assert.EqualValues(t, 1, f.sync())
	f.setText("config", "2")
	assert.EqualValues(t, 4, f.sync())
	require.NoError(t, f.Prune(t.Context(), 1, nil))
	assert.Equal(t, "two", f.configMap("revision-status-2").Data["revision"])
	assert.Equal(t, "3", f.configMap("revision-status-3").Data["revision"])
}

func TestASecretsValueIsOnlyInTheDataOfItsCopies(t *testing.T) {
	f := newFixture(t)
	f.sync()
	f.setSecret(canary+"-2", corev1.SecretTypeOpaque)
	f.sync()
	history := f.history()
	from, fromErr := f.Series.Open(t.Context(), f.Cache, history.Get(1))
	to, toErr := f.Series.Open(t.Context(), f.Cache, history.Get(2))
	secret, secretErr := f.Cache.Secret(t.Context(), "ns", "token-2")
	require.NoError(t, errors.Join(fromErr, toErr, secretErr))

	assert.Equal(t, "secret/token has changed\n  key: changed (value not shown)\n", Diff(from, to))
	assert.NotContains(t, fmt.Sprint(f.events, history.Get(2).Marker, secret.ObjectMeta), canary)
}

func TestPruningKeepsTheNewestAndThoseInUseAndTakesAbandonedOnes(t *testing.T) {
	f := newFixture(t)
	for i := range 9 {
		f.setText("config", fmt.Sprint(i))
		f.sync()
	}
	f.put(f.history().MarkCurrent(f.history().Get(2)))
	f.put(f.history().MarkPinned(f.history().Get(4)))
	f.setText("config", "abandoned")
	f.setText("config-10", "in the way")
	require.Error(t, f.try())
	f.setText("config", "8")
	f.sync()

	require.NoError(t, f.Prune(t.Context(), 3, map[int32]Use{1: AllUsed, 3: ConfigMapsUsed, 99: AllUsed}))
	assert.Equal(t, []int32{1, 2, 3, 4, 7, 8, 9}, f.numbers())
	assert.Equal(t, canary, f.stored(1, token))
	_, err := f.Series.Open(t.Context(), f.Cache, f.history().Get(3))
	require.EqualError(t, err, "the copy of secret/token in revision 3 is gone")
	assert.Empty(t, f.history().partial)
}

func TestOwnersInOneNamespaceKeepSeparateSeries(t *testing.T) {
	f := newFixture(t)
	owners := []metav1.OwnerReference{{Name: "a", UID: "1"}, {Name: "a", UID: "2"}, {Name: strings.Repeat("long.", 50) + "x", UID: "3"}}
	for round := range 2 {
		for i, owner := range owners {
			f.Series, f.counter = SeriesOf("ns", owner), 0
			f.setText("config", fmt.Sprint(round, i))
			assert.EqualValues(t, round+1, f.sync())
			require.NoError(t, f.Prune(t.Context(), 1, nil))
		}
	}
	for i, owner := range owners {
		f.Series = SeriesOf("ns", owner)
		assert.Equal(t, []int32{2}, f.numbers())
		assert.Equal(t, fmt.Sprint(1, i), f.stored(2, config))
		assert.Equal(t, []metav1.OwnerReference{owner}, f.history().Latest().Marker.OwnerReferences)
		assert.LessOrEqual(t, len(f.Series.ID), 63)
	}
}

func TestThroughAnyMixOfEditsOutagesAndLostStatusTheCounterNamesACompleteRevision(t *testing.T) {
	r := rand.New(rand.NewPCG(11, 12))
	f := newFixture(t)
	f.sync()
	for step := range 300 {
		value := fmt.Sprint(r.IntN(3))
		f.setText("config", value)
		before := f.counter
		if r.IntN(5) == 0 {
			f.counter = 0
		}
		f.intercept = func(action clienttesting.Action) error {
			if action.GetVerb() != "list" && r.IntN(12) == 0 {
				return errOutage
			}
			return nil
		}
		err := f.try()
		f.intercept = nil

		require.GreaterOrEqual(t, f.counter, before, step)
		require.Equal(t, f.history().LatestNumber(), f.counter, step)
		if stored := f.stored(f.counter, config); err == nil {
			require.Equal(t, value, stored, step)
			require.NoError(t, f.Prune(t.Context(), 2, nil))
		}
	}
}
