package channel

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/limits"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/metrics"
)

func FuzzOnlyAChannelsOwnHostLeadsToIt(f *testing.F) {
	buffer := limits.NewBuffer(1 << 20)
	table := NewTable(nil, buffer, metrics.NewSet(buffer.Used), 1<<10)
	channel := routes.Key{Namespace: "ns", Name: "c"}
	table.Set(Config{Key: channel, ServiceName: "c-kn-channel"})
	table.Set(Config{Key: routes.Key{Kind: routes.SuperStreamKind, Namespace: "ns", Name: "c"}})
	own := regexp.MustCompile(`(?s)^c-kn-channel\.ns(\.|\.svc|\.svc\.[^:]*)?(:.*)?$`)

	for _, seed := range []string{"c-kn-channel.ns", "C-KN-channel.ns.svc.cluster.local.:80", "c-kn-channel.ns.svcx", "c-kn-channel.other.svc", ".ns", "[::1]:80"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, host string) {
		if own.MatchString(strings.ToLower(host)) {
			require.Same(t, table.routeOf(channel), table.routeAtHost(host))
		} else {
			require.Nil(t, table.routeAtHost(host))
		}
	})
}
