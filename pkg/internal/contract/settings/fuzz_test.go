package settings

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func FuzzAcceptedSettingsAreUsable(f *testing.F) {
	for key, value := range map[string]string{
		"MaxIdleConnections": "5", "MaxEventSize": "1.5Mi", "MaxBufferSize": "1e9", "DefaultTimeout": "1m30s",
		"AllowedNetworks": "10.0.0.0/8, fd00::/8", "TracingEndpoint": "http://collector:4318", "TracingSampleRate": "0.5",
	} {
		f.Add(key, value)
	}
	f.Add("MaxEventSize", "1e999999999")
	f.Fuzz(func(t *testing.T, key, value string) {
		d, err := ParseDispatcher(map[string][]byte{key: []byte(value)})
		if err != nil {
			require.Less(t, len(err.Error()), 1000+len(key))
			return
		}
		require.Positive(t, min(d.MaxIdleConnections, d.MaxIdleConnectionsPerHost, int(d.DefaultTimeout)))
		require.True(t, 1<<10 <= d.MaxEventSize && eventsPerBuffer*d.MaxEventSize <= d.MaxBufferSize && d.MaxBufferSize <= 64<<30)
		require.True(t, d.TracingSampleRate >= 0 && d.TracingSampleRate <= 1)
		require.True(t, d.TracingEndpoint == nil || d.TracingEndpoint.User == nil && d.TracingEndpoint.Hostname() != "")
	})
}
