package channel

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/limits"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/metrics"
)

func FuzzOnlyAChannelsOwnHostLeadsToIt(f *testing.F) {
	buffer := limits.NewBuffer(1 << 20)
	table := NewTable(nil, buffer, metrics.NewSet(buffer.Used), 1<<10)
	table.Set(Config{Namespace: "ns", Name: "c", ServiceName: "c-kn-channel"})
	table.Set(Config{Namespace: "ns", Name: "superstream/s", Path: "/superstreams/s"})
	own := regexp.MustCompile(`(?s)^c-kn-channel\.ns(\.|\.svc|\.svc\.[^:]*)?(:.*)?$`)

	for _, seed := range []string{"c-kn-channel.ns", "C-KN-channel.ns.svc.cluster.local.:80", "c-kn-channel.ns.svcx", "c-kn-channel.other.svc", ".ns", "[::1]:80"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, host string) {
		if own.MatchString(strings.ToLower(host)) {
			require.Same(t, table.named(key{"ns", "c"}), table.hosted(host))
		} else {
			require.Nil(t, table.hosted(host))
		}
	})
}
