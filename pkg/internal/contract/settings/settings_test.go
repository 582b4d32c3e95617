package settings

import (
	"bytes"
	"net/netip"
	"net/url"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/client-go/util/cert"
)

func TestSettingsAreReadAsPeopleWriteThem(t *testing.T) {
	got, err := ParseDispatcher(map[string][]byte{
		"_example":                  []byte("anything"),
		"MaxIdleConnections":        []byte("7\r\n"),
		"MaxIdleConnectionsPerHost": []byte(" 3"),
		"MaxEventSize":              []byte("16Mi"),
		"DefaultTimeout":            []byte("30s\n"),
		"TracingEndpoint":           []byte("http://collector:4318/\r\n"),
		"TracingSampleRate":         []byte("0.25"),
		"AllowedNetworks":           []byte("169.254.171.0/24,\n fd00:ec2:80::/64\n"),
	})
	require.NoError(t, err)
	assert.Equal(t, Dispatcher{
		MaxIdleConnections: 7, MaxIdleConnectionsPerHost: 3, MaxEventSize: 16 << 20, MaxBufferSize: 256 << 20, DefaultTimeout: 30 * time.Second,
		TracingEndpoint: &url.URL{Scheme: "http", Host: "collector:4318", Path: "/v1/traces"}, TracingSampleRate: 0.25,
		AllowedNetworks: []netip.Prefix{netip.MustParsePrefix("169.254.171.0/24"), netip.MustParsePrefix("fd00:ec2:80::/64")},
	}, got)
}

func TestABadSettingNamesItsKeyAndTheFix(t *testing.T) {
	for _, tc := range [][3]string{
		{"MaxIdleConnections", "many", "a whole number"},
		{"MaxIdleConnectionsPerHost", "-1", "1 or more"},
		{"MaxEventSize", "8MB", "written like 16Mi"},
		{"MaxEventSize", "8m", "from 1Ki to 1Gi"},
		{"MaxEventSize", "1025Mi", "from 1Ki to 1Gi"},
		{"MaxBufferSize", "65Gi", "from 1Mi to 64Gi"},
		{"MaxBufferSize", "2Mi", "at least 16 times MaxEventSize"},
		{"DefaultTimeout", "30", "such as 30s"},
		{"AllowedNetworks", "169.254.1.1", "such as 169.254.20.10/32"},
		{"TracingEndpoint", "collector:4317", "such as http://collector.observability:4318"},
		{"TracingEndpoint", "https://me:secret@collector", "key TracingEndpoint has an @"},
		{"TracingSampleRate", "10%", "from 0 to 1"},
		{"TracingSampleRate", "NaN", "from 0 to 1"},
		{"maxIdleConnections", "1", "is unknown; the keys are AllowedNetworks, "},
	} {
		_, err := ParseDispatcher(map[string][]byte{tc[0]: []byte(tc[1])})
		require.ErrorContains(t, err, "key "+tc[0])
		require.ErrorContains(t, err, tc[2])
	}
}

func TestTrustBundles(t *testing.T) {
	two, key, err := cert.GenerateSelfSignedCertKey("test", nil, nil)
	require.NoError(t, err)
	fromWindows := slices.Concat([]byte("\ufeff"), bytes.ReplaceAll(two, []byte("\n"), []byte("\r\n")))

	t.Run("certificates are found under any key, however they were saved", func(t *testing.T) {
		bundle, err := ParseTrustBundle(map[string][]byte{
			"a.pem": slices.Concat([]byte("# Issuer: test\n"), two), "b.crt": slices.Concat(fromWindows, fromWindows), "tls.key": key,
		})
		require.NoError(t, err)
		assert.Equal(t, []string{"a.pem", "b.crt"}, bundle.Keys)
		assert.Len(t, bundle.Certificates, 6)
	})
	t.Run("one damaged certificate fails its key", func(t *testing.T) {
		_, err := ParseTrustBundle(map[string][]byte{"ca.crt": two[:len(two)-100]})
		require.ErrorContains(t, err, "key ca.crt: not valid PEM")
	})
	t.Run("content without certificates is an error that quotes none of it", func(t *testing.T) {
		_, err := ParseTrustBundle(map[string][]byte{"ca.crt": []byte("canary")})
		require.ErrorContains(t, err, "ca.crt")
		assert.NotContains(t, err.Error(), "canary")
	})
	t.Run("an empty object trusts nothing", func(t *testing.T) {
		bundle, err := ParseTrustBundle(nil)
		require.NoError(t, err)
		assert.Empty(t, bundle.Certificates)
	})
}

func TestTheBufferAndTheLargestEventFitTheMemoryLimit(t *testing.T) {
	const mi = 1 << 20
	for limit, want := range map[int][2]int{0: {256, 8}, 2048: {256, 8}, 1024: {256, 8}, 512: {128, 8}, 128: {32, 2}} {
		d := DefaultDispatcher().Within(limit * mi)
		assert.Equal(t, [2]int{want[0] * mi, want[1] * mi}, [2]int{d.MaxBufferSize, d.MaxEventSize}, limit)
	}
}
