package channelapi

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

func FuzzADurationIsRefusedOrWithinBounds(f *testing.F) {
	for _, seed := range []string{"PT3S", "P1DT0,5H", "P999999999999Y", "PT", "-P1D", "PT1S1S"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		parsed, err := parseDuration("timeout", duckv1.Duration(text))
		if err != nil {
			return
		}
		require.True(t, parsed >= 0 && parsed <= longestDuration+24*time.Hour, parsed)
	})
}

func FuzzRetentionIsAlwaysWithinBounds(f *testing.F) {
	for _, seed := range []string{"24h", "10Gi", "1e6", "1e999999999", "1e-999999999", "-1", ""} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		retention, _ := RetentionOf(&metav1.ObjectMeta{Annotations: map[string]string{kinds.MaxAgeAnnotation: text, kinds.MaxBytesAnnotation: text}})
		require.GreaterOrEqual(t, retention.MaxAge, time.Second)
		require.True(t, retention.MaxBytes >= 64<<10 && retention.MaxBytes <= 1<<50, retention.MaxBytes)
	})
}
