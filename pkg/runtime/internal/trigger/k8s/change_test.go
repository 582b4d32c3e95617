package k8s

import (
	"net/http"
	"strconv"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"

	"github.com/millrace-dev/millrace/test/standin/kubeobjects"
)

const storedJob = `{"apiVersion":"batch/v1","kind":"Job","metadata":{"name":"build","namespace":"ns"},"spec":{"kept":1,"list":[1,2],"gone":1}}`

// raceOnce has another writer get in just before the first request with that verb.
func (f *fixture) raceOnce(verb, patch string) {
	var once sync.Once
	f.Admit(func(r kubeobjects.Request) *apierrors.StatusError {
		if r.Verb == verb {
			once.Do(func() { f.Merge(namedKey, patch) })
		}
		return nil
	})
}

func TestUpdateMergesMapsReplacesListsAndRetriesAConflict(t *testing.T) {
	f := start(t)
	f.Merge(namedKey, storedJob)
	f.raceOnce("update", `{"spec":{"theirs":1}}`)
	require.NoError(t, f.run(attempt(1, "update", `{"spec":{"list":[3],"gone":null},`+namedJob[1:])))
	assert.JSONEq(t, `{"kept":1,"list":[3],"theirs":1}`, f.field(namedKey, "spec"))
}

func TestUpdateAndPatchCreateAMissingObjectWithoutLabelsAndYieldToAFasterCreator(t *testing.T) {
	for _, operation := range []string{"update", "patch"} {
		t.Run(operation, func(t *testing.T) {
			f := start(t)
			require.NoError(t, f.run(attempt(1, operation, namedJob)))
			assert.Empty(t, f.Get(namedKey).GetLabels())

			require.NoError(t, f.run(attempt(2, "delete", namedJob)))
			f.raceOnce("create", storedJob)
			require.NoError(t, f.run(attempt(3, operation, namedJob, "spec.ours", "a")))
			assert.JSONEq(t, `{"kept":1,"list":[1,2],"gone":1,"ours":"a"}`, f.field(namedKey, "spec"))
		})
	}
}

func TestLiveObjectEditsTheStoredObjectAnewAfterAConflict(t *testing.T) {
	f := start(t)
	live := func(number int, path string) error {
		next := attempt(number, "update", `{"spec":{"unused":1},`+namedJob[1:], path, "ours")
		next.Template.K8s.LiveObject = true
		return f.run(next)
	}
	require.ErrorContains(t, live(1, "spec.list.-1"), "not found")
	f.Merge(namedKey, storedJob)
	f.raceOnce("update", `{"spec":{"list":["theirs"]}}`)
	require.NoError(t, live(1, "spec.list.-1"))
	assert.JSONEq(t, `{"kept":1,"list":["theirs","ours"],"gone":1}`, f.field(namedKey, "spec"))
	require.ErrorContains(t, live(2, "metadata.name"), "must not change the name")
}

func (f *fixture) patch(strategy types.PatchType) error {
	next := attempt(1, "patch", namedJob, "spec.kept", string(strategy))
	next.Template.K8s.PatchStrategy = string(strategy)
	return f.run(next)
}

func TestEachPatchStrategyIsSentInItsOwnFormWithThePatchVerbAlone(t *testing.T) {
	f := start(t)
	f.Merge(namedKey, storedJob)
	f.Allow("patch")
	for i, strategy := range []types.PatchType{types.MergePatchType, types.StrategicMergePatchType, types.ApplyYAMLPatchType} {
		require.NoError(t, f.patch(strategy))
		assert.EqualValues(t, strategy, f.Requests()[i].ContentType)
		assert.EqualValues(t, strategy, f.field(namedKey, "spec.kept"))
	}
	assert.Regexp(t, "fieldManager=millrace-hook-.*force=true", f.Requests()[2].Query)
	require.ErrorContains(t, f.patch(types.JSONPatchType), "patchStrategy must be")
}

func TestAStrategicPatchOfACustomResourceBecomesAMergePatch(t *testing.T) {
	f := start(t)
	f.Merge(namedKey, storedJob)
	f.Admit(func(r kubeobjects.Request) *apierrors.StatusError {
		if r.ContentType == string(types.MergePatchType) {
			return nil
		}
		return apierrors.NewGenericServerResponse(http.StatusUnsupportedMediaType, "PATCH", r.Resource, r.Name, "", 0, false)
	})
	require.NoError(t, f.patch(types.StrategicMergePatchType))
	assert.EqualValues(t, types.StrategicMergePatchType, f.field(namedKey, "spec.kept"))
}

func TestDeleteSucceedsTwiceAndIgnoresThePolicy(t *testing.T) {
	f := start(t)
	f.Merge(namedKey, storedJob)
	f.Allow("delete")
	f.awaitDone(true)
	for range 2 {
		require.NoError(t, f.run(attempt(1, "delete", namedJob)))
		assert.Empty(t, f.Keys())
	}
}

func TestARepeatedLiveEditAppendsOnceAndOnlySuchAnEditIsNoted(t *testing.T) {
	f := start(t)
	f.Merge(namedKey, storedJob)
	live := func(number int, path string) {
		next := attempt(number, "update", namedJob, path, strconv.Itoa(number))
		next.Template.K8s.LiveObject = true
		require.NoError(t, f.run(next))
	}
	live(1, "spec.kept")
	assert.Empty(t, f.Get(namedKey).GetAnnotations())
	for _, number := range []int{2, 3, 2, 3} {
		live(number, "spec.list.-1")
	}
	assert.JSONEq(t, `[1,2,"2","3"]`, f.field(namedKey, "spec.list"))
}
