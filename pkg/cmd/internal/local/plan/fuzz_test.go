package plan

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func FuzzAnAcceptedMappingNamesAServiceAndAHost(f *testing.F) {
	for _, seed := range []string{"shop=print", "shop.ns.svc:80=http://localhost:3000/a", "kafka=localhost:9092", "shop=3000", "="} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var mappings Mappings
		if mappings.Set(text) != nil {
			require.Empty(t, mappings)
			return
		}
		require.NotEmpty(t, mappings[0].Name)
		require.True(t, mappings[0].Target == nil || mappings[0].Target.Hostname() != "")
		require.NotContains(t, mappings.String(), "=")
	})
}
