//go:build e2e

package e2e

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAJobSinkRunsOneJobForEachEventAndTakesThemAlong(t *testing.T) {
	t.Parallel()
	s := newSpace(t)
	const sink = `{apiVersion: sinks.knative.dev/v1alpha1, kind: JobSink, metadata: {name: %s}, spec: {job: {spec: {parallelism: %d, template: {spec: {
		restartPolicy: Never, containers: [{name: main, image: %q, command: [millrace, version],
		securityContext: {runAsNonRoot: true, allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}, seccompProfile: {type: RuntimeDefault}}}]}}, backoffLimit: 0}}}}`
	image := systemSpace(t).field("deployment/millrace-operator", ".spec.template.spec.containers[0].image")
	s.apply(sink, "work", 1, image)
	s.apply(sink, "refused", -1, image)
	s.apply(strings.Replace(sink, "runAsNonRoot: true", "runAsNonRoot: false", 1), "root", 1, image)
	s.awaitReady("jobsink/work")
	assert.Contains(t, s.awaitCondition("jobsink/root", "Ready", "False"), "violates PodSecurity")
	assert.Contains(t, s.awaitCondition("jobsink/refused", "Ready", "False"), "spec.parallelism")

	assert.Contains(t, send(t, s.address("jobsink/work"), "1"), "202")
	// The same event at Knative's address is a repeat.
	knatives, location := "http://job-sink.knative-eventing.svc.cluster.local", ""
	do := func(request *http.Request) (int, http.Header) {
		response, err := newClient(t).Do(request)
		if err != nil {
			return 0, nil
		}
		defer response.Body.Close()
		return response.StatusCode, response.Header
	}
	eventually(t, "Knative's address to take the event", func() bool {
		status, header := do(newEvent(t.Context(), knatives+"/"+s.name+"/work", "1", strings.NewReader("{}")))
		location = header.Get("Location")
		return status == http.StatusAccepted
	})
	jobs := strings.Fields(s.kubectl("get", "jobs", "-oname", "-l", s.field("jobsink/work", ".status.job.selector")))
	require.Len(t, jobs, 1)
	eventually(t, "the location to say that the Job is complete", func() bool {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, knatives+location, nil)
		require.NoError(t, err)
		status, header := do(request)
		return status == http.StatusOK && header.Get("Reason") == "Complete"
	})

	s.kubectl("delete", "jobsinks", "--all")
	s.awaitGone(jobs[0], "secret/"+strings.TrimPrefix(jobs[0], "job.batch/"), "deployment/millrace-job-sink")
}
