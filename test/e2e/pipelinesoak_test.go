//go:build e2e && stress

package e2e

import (
	"crypto/tls"
	"flag"
	"fmt"
	"io"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var soakTime = flag.Duration("soak", 10*time.Minute, "how long TestStressSoak watches; much less does not get past the warm-up")

// gauge is something that a pod should not hold more and more of.
type gauge struct {
	name string
	// slack is the growth that is noise, on top of a tenth.
	slack float64
	read  func(pod) float64
}

// The first quarter warms up. The last is compared with the second.
func TestStressSoak(t *testing.T) {
	const samples = 120
	p, receiver := newBusyPipeline(t), newSink(t, nil)
	s := p.in(t)
	// A bus holds memory for what it stores, so its stores have to be full by the end of the warm-up.
	s.kubectl("patch", "eb/default", "--type=merge", "-p", `{"spec": {"jetstream": {"streamConfig": "maxMsgs: 5000\nduplicates: 30s"}}}`)
	s.kubectl("annotate", "imc/stored", "millrace.dev/max-age=30s")
	s.awaitCurrent("eb/default")
	p.awaitSettled(t)

	gauges := []gauge{
		{"anonymous MiB", 3, func(running pod) float64 { return running.usage(t).AnonymousMiB }},
		{"goroutines", 5, goroutineCounter(t)},
		{"connections", 3, func(running pod) float64 {
			count, err := running.Connections()
			require.NoError(t, err)
			return float64(count)
		}},
	}
	pods := map[string]pod{}
	for _, running := range s.pods("") {
		pods[running.name] = running
	}
	for _, running := range systemSpace(t).pods("") {
		pods[system+"/"+running.name] = running
	}
	readings := map[[2]string][]float64{}
	refused := p.endure(t, func() {
		start := time.Now()
		for i := 1; time.Since(start) < *soakTime; i++ {
			p.probe(t, receiver)() // It gives the operator and the routes something to do.
			time.Sleep(time.Until(start.Add(*soakTime * time.Duration(i) / samples)))
			for name, running := range pods {
				for _, g := range gauges {
					key := [2]string{name, g.name}
					readings[key] = append(readings[key], g.read(running))
				}
			}
		}
	})
	assert.Zero(t, refused)

	for _, name := range slices.Sorted(maps.Keys(pods)) {
		report := name
		for _, g := range gauges {
			q := quarters(t, readings[[2]string{name, g.name}])
			report += fmt.Sprintf("; %s %.0f", g.name, q)
			assert.LessOrEqual(t, q[3], q[1]*1.1+g.slack, "%s of %s", g.name, name)
		}
		t.Log(report)
	}
	for _, path := range p.paths {
		t.Logf("%s: %d events", path.name, path.delivered())
	}
}

// quarters returns the median of each, which passes over the ups and downs of garbage collection.
func quarters(t *testing.T, readings []float64) (medians [4]float64) {
	require.GreaterOrEqual(t, len(readings), len(medians))
	for i := range medians {
		quarter := slices.Sorted(slices.Values(readings[i*len(readings)/4 : (i+1)*len(readings)/4]))
		medians[i] = quarter[len(quarter)/2]
	}
	return medians
}

var goroutines = regexp.MustCompile(`(?m)^go_goroutines (\d+)$`)

func goroutineCounter(t *testing.T) func(pod) float64 {
	token := systemSpace(t).kubectl("create", "token", "millrace-metrics-reader")
	client := &http.Client{Timeout: patience, Transport: &http.Transport{DisableKeepAlives: true, TLSClientConfig: &tls.Config{InsecureSkipVerify: true}}}
	return func(running pod) float64 {
		url, header := "http://%s:7777/metrics", http.Header{}
		switch {
		case strings.HasPrefix(running.name, "millrace-operator"):
			url, header = "https://%s:8443/metrics", http.Header{"Authorization": {"Bearer " + token}}
		case strings.HasPrefix(running.name, "imc-dispatcher"):
			url = "http://%s:9090/metrics"
		case strings.HasPrefix(running.name, "billing"):
			url = "http://%s:8080/metrics"
		}
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, fmt.Sprintf(url, running.address), nil)
		require.NoError(t, err)
		request.Header = header
		response, err := client.Do(request)
		require.NoError(t, err)
		defer response.Body.Close()
		text, _ := io.ReadAll(response.Body)
		match := goroutines.FindSubmatch(text)
		require.NotNil(t, match, "%s answered %s", running.name, response.Status)
		count, _ := strconv.ParseFloat(string(match[1]), 64)
		return count
	}
}
