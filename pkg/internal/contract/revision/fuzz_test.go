package revision

import (
	"math"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

var editedSeries = Series{ID: "test"}

// markersWith returns those of revisions 1 to 3. One has the given text, as after an edit by hand.
func markersWith(edited uint8, sources, replaces, served, pin string) []*corev1.ConfigMap {
	markers := make([]*corev1.ConfigMap, 3)
	for i := range int32(3) {
		markers[i] = &corev1.ConfigMap{
			ObjectMeta: metav1.ObjectMeta{Name: editedSeries.MarkerName(i + 1), Labels: editedSeries.labels(), Annotations: map[string]string{readyAnnotation: "true"}},
			Data:       map[string]string{numberKey: strconv.Itoa(int(i + 1))},
		}
		markers[i].Labels[markerLabel] = "true"
	}
	marker := markers[edited%3]
	marker.Data[sourcesKey], marker.Data[replacesKey] = sources, replaces
	marker.Annotations[servedAnnotation], marker.Annotations[PinAnnotation] = served, pin
	return markers
}

func FuzzWhateverAMarkerSaysAnUndoAndARolloutTakeEffect(f *testing.F) {
	f.Add(uint8(2), "configmap/a\nsecret/b\nspec\n", "2", "1", "3.1")
	f.Add(uint8(0), "pod/a", "", "-1", "9.-4")
	f.Add(uint8(1), "", "x", "99999999999999999999", "3.99999999999")
	f.Fuzz(func(t *testing.T, edited uint8, sources, replaces, served, pin string) {
		markers := markersWith(edited, sources, replaces, served, pin)
		history := editedSeries.HistoryOf(markers)
		require.GreaterOrEqual(t, len(history.Revisions), 2, "the other markers still count")
		require.False(t, pin == "" && history.IsPinned(), "only a pin pins")
		if r := history.Get(int32(edited%3) + 1); r != nil && max(r.served, r.pinOrder) == math.MaxInt32 {
			t.Skip("the counter has no next value")
		}
		for _, r := range history.Revisions {
			markers[r.Number-1] = history.MarkPinned(r)
			require.Equal(t, r.Number, editedSeries.HistoryOf(markers).Wanted().Number)
			markers[r.Number-1] = history.MarkCurrent(r)
			require.Equal(t, r.Number, editedSeries.HistoryOf(markers).Current().Number)
			markers[r.Number-1] = r.Marker
		}
	})
}

func TestAMarkerThatReplacesNoEarlierRevisionNeitherPinsNorBlocksAPin(t *testing.T) {
	for _, replaces := range []string{"0", "-1", "4"} {
		markers := markersWith(2, "", replaces, "", "")
		history := editedSeries.HistoryOf(markers)
		require.False(t, history.IsPinned(), replaces)
		markers[1] = history.MarkPinned(history.Get(2))
		require.EqualValues(t, 2, editedSeries.HistoryOf(markers).Wanted().Number, replaces)
	}
}
