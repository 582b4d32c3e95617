package exportspec

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	networkingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/networking/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/export/targetgroup"
)

func FuzzAPortListIsReportedOrRoundTrips(f *testing.F) {
	for _, seed := range []string{"80", "8080, 80,80", "0", "65536", "80,", "http"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var findings check.Findings
		ports := readPortList(text, findings.At("port"))
		require.True(t, text == "" || len(ports) > 0 || findings.Err() != nil, "ignored in silence")
		for _, port := range ports {
			require.True(t, port >= 1 && port <= 65535, port)
		}
		require.Equal(t, ports, readPortList(strings.ReplaceAll(strings.Trim(fmt.Sprint(ports), "[]"), " ", ","), findings.At("port")))
	})
}

func FuzzTagsThatAreKeptRoundTrip(f *testing.F) {
	for _, seed := range []string{"a=b", " a = b=c ,,d=é", "aws:a=b", "a=1,a=2", "a"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		read := func(text string) (map[string]string, []string) {
			var findings check.Findings
			var export networkingv1alpha1.ServiceExport
			export.Annotations = map[string]string{networkingv1alpha1.TagsAnnotation: text}
			tags := readTags(&export, &findings)
			require.NoError(t, findings.Err())
			return tags, check.Texts(findings.Warnings)
		}
		tags, _ := read(text)
		require.LessOrEqual(t, len(tags), targetgroup.MaxExtraTags)
		var pairs []string
		for key, value := range tags {
			pairs = append(pairs, key+"="+value)
		}
		again, warnings := read(strings.Join(pairs, ","))
		require.Empty(t, warnings)
		require.Equal(t, tags, again)
	})
}
