package operatortest

import (
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/internal/rules/config/dispatcherinputs"
)

// History reads the dispatchers' revisions, past the caches.
func (f *Fake) History() revision.History {
	f.T.Helper()
	history, err := revision.Live{Client: f.Kube.CoreV1()}.History(f.T.Context(), dispatcherinputs.Series(f.Namespace))
	require.NoError(f.T, err)
	return history
}

// WriteMarker stores a marker that a History has changed.
func (f *Fake) WriteMarker(marker *corev1.ConfigMap) {
	f.T.Helper()
	_, err := f.Kube.CoreV1().ConfigMaps(f.Namespace).Update(f.T.Context(), marker, metav1.UpdateOptions{})
	require.NoError(f.T, err)
	f.Settle()
}

// SetSetting edits one key of the dispatchers' settings.
func (f *Fake) SetSetting(key, value string) {
	f.T.Helper()
	Edit(f.T, f.Kube.CoreV1().ConfigMaps(f.Namespace), names.DispatcherSettings, func(m *corev1.ConfigMap) { m.Data[key] = value })
	f.Settle()
}
