package kube

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func FuzzATargetIsReadAgainAsItIsPrinted(f *testing.F) {
	for _, seed := range []string{"es/a.b", "EventSource.argoproj.io a", "imc//a", "a", ""} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, line string) {
		for _, taken := range []Kinds{accepted, accepted[:1]} {
			if target, err := taken.Parse(strings.Split(line, " ")); err == nil {
				require.NotContains(t, target.Name, "/")
				again, err := taken.Parse([]string{target.String()})
				require.NoError(t, err)
				require.Equal(t, target, again)
			}
		}
	})
}
