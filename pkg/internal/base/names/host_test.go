package names

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAServicesHostIsSplitInEachOfItsSpellings(t *testing.T) {
	for host, want := range map[string][3]string{
		"shop":                         {"shop", "", ""},
		"Shop.Team.":                   {"shop", "team", ""},
		"shop.team.svc":                {"shop", "team", "svc"},
		"shop.team.SVC.cluster.local.": {"shop", "team", "svc.cluster.local."},
	} {
		name, namespace, suffix, ok := SplitServiceHost(host)
		assert.True(t, ok, host)
		assert.Equal(t, want, [3]string{name, namespace, suffix})
	}
	for _, host := range []string{"", ".team", "www.example.com", "shop.team.svcs", "127.0.0.1"} {
		_, _, _, ok := SplitServiceHost(host)
		assert.False(t, ok, host)
	}
}
