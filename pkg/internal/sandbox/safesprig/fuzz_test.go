package safesprig

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/sandbox"
)

func FuzzAFormatMakesLittleMoreThanItsForecast(f *testing.F) {
	for _, format := range []string{"%5.2f %-9999s", "%*d", "%[2]*[1]d%[2]s", "100%% %9999d", "%!%9999d", "%1 %9999d", "%5%%9999d", "%[%%9999d", "%.9999d"} {
		f.Add(format)
	}
	f.Fuzz(func(t *testing.T, format string) {
		// The margin is for fmt's own words, such as %!d(MISSING).
		if forecast := Formatted(format, 3*sandbox.ItemSize); forecast <= sandbox.MaxValue {
			require.LessOrEqual(t, float64(len(fmt.Sprintf(format, 9999, "text", 1.5))), 16*forecast)
		}
	})
}
