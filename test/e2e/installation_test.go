//go:build e2e && stress

package e2e

import (
	"flag"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

var installedIn = flag.String("installed-in", system, "the namespace of the implementation of channels that TestStressScale measures")

// installation is whatever serves channels. It is seen only from outside, so that any implementation is measured alike.
type installation struct{ space }

// restartInstallation gives a test new processes, and has the API server count their requests.
func restartInstallation(t *testing.T) installation {
	t.Helper()
	i := installation{space{t, *installedIn}}
	// A request is counted under the first FlowSchema that matches. All three keep the level that service accounts have anyway.
	const anywhere = `clusterScope: true, namespaces: ["*"]`
	const everything = `apiGroups: ["*"], resources: ["*"], ` + anywhere
	for order, schema := range []struct{ name, rules string }{
		{"aside", `resourceRules: [{verbs: [watch], ` + everything + `}, {verbs: ["*"], apiGroups: [coordination.k8s.io], resources: [leases], ` + anywhere + `}]`},
		{"reads", `resourceRules: [{verbs: [get, list], ` + everything + `}], nonResourceRules: [{verbs: ["*"], nonResourceURLs: ["*"]}]`},
		{"writes", `resourceRules: [{verbs: ["*"], ` + everything + `}]`},
	} {
		i.applyForTest(fmt.Sprintf(`{apiVersion: flowcontrol.apiserver.k8s.io/v1, kind: FlowSchema, metadata: {name: measured-%s},
			spec: {matchingPrecedence: %d, priorityLevelConfiguration: {name: workload-low}, distinguisherMethod: {type: ByUser},
				rules: [{subjects: [{kind: ServiceAccount, serviceAccount: {namespace: %s, name: "*"}}], %s}]}}`,
			schema.name, 8000+order, i.name, schema.rules))
	}
	before := i.requests()
	i.restart()
	eventually(t, "its first requests to be counted", func() bool { return i.requests().since(before).reads > 0 })
	return i
}

func (i installation) restart() {
	i.t.Helper()
	count := len(i.pods(""))
	require.NotZero(i.t, count)
	i.kubectl("delete", "pods", "--all")
	eventually(i.t, "new pods", func() bool { return len(i.pods("")) == count })
}

// requests leaves out watches and Leases.
type requests struct{ reads, writes int }

func (r requests) since(before requests) requests {
	return requests{r.reads - before.reads, r.writes - before.writes}
}

var dispatchedRequests = regexp.MustCompile(`(?m)^apiserver_flowcontrol_dispatched_requests_total\{flow_schema="measured-(\w+)".*\} (\S+)$`)

func (i installation) requests() requests {
	i.t.Helper()
	text, err := kube.CoreV1().RESTClient().Get().AbsPath("/metrics").DoRaw(i.t.Context())
	require.NoError(i.t, err)
	counts := map[string]int{}
	for _, match := range dispatchedRequests.FindAllStringSubmatch(string(text), -1) {
		count, err := strconv.ParseFloat(match[2], 64)
		require.NoError(i.t, err)
		counts[match[1]] = int(count)
	}
	return requests{counts["reads"], counts["writes"]}
}

func (i installation) awaitRest() {
	i.t.Helper()
	eventually(i.t, "five seconds without a write", func() bool {
		before := i.requests()
		time.Sleep(5 * time.Second)
		return i.requests().writes == before.writes
	})
}

func (i installation) logMemory(when string) {
	i.t.Helper()
	var rss, anonymous float64
	var parts []string
	for _, running := range i.pods("") {
		usage := running.usage(i.t)
		rss, anonymous = rss+usage.RSSMiB, anonymous+usage.AnonymousMiB
		parts = append(parts, fmt.Sprintf("%s %.0f (%.0f)", running.name, usage.RSSMiB, usage.AnonymousMiB))
	}
	i.t.Logf("RSS (anonymous) %s: %.0f (%.0f) MiB; %s", when, rss, anonymous, strings.Join(parts, ", "))
}
