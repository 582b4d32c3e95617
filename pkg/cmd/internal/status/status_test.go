package status

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/millrace-dev/millrace/pkg/cmd/internal/common"
)

const (
	ready = `conditions: [{type: Ready, status: "True"}]`
	imc   = `{apiVersion: messaging.knative.dev/v1, kind: InMemoryChannel, name: orders}`
)

// lists has, by resource, the members of its objects, or "forbidden". Other CRDs are not installed.
type lists map[string][]string

func (l lists) run(t *testing.T, cmd *cobra.Command, args ...string) (out, remarks string, code int) {
	t.Helper()
	t.Setenv("KUBECONFIG", os.DevNull)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		objects, installed := l[path.Base(r.URL.Path)]
		switch {
		case !installed && r.URL.Path != "/api/v1/namespaces/shop/services":
			http.NotFound(w, r)
		case len(objects) > 0 && objects[0] == "forbidden":
			w.WriteHeader(http.StatusForbidden)
		default:
			var items []string
			for _, object := range objects {
				name, members, _ := strings.Cut(object, " ")
				items = append(items, fmt.Sprintf("{kind: K, metadata: {name: %s, namespace: shop}, %s}", name, strings.ReplaceAll(members, "\t", " ")))
			}
			text, err := yaml.YAMLToJSON([]byte("{apiVersion: v1, kind: KList, items: [" + strings.Join(items, ",") + "]}"))
			assert.NoError(t, err)
			w.Header().Set("Content-Type", "application/json")
			_, _ = w.Write(text)
		}
	}))
	defer server.Close()
	var stdout, stderr strings.Builder
	cmd.SetOut(&stdout)
	cmd.SetErr(&stderr)
	cmd.SetArgs(append([]string{"--server", server.URL, "-n", "shop"}, args...))
	cmd.SilenceUsage = true
	code = common.Execute(cmd)
	return stdout.String(), stderr.String(), code
}

var shop = lists{
	"inmemorychannels": {"orders status: {" + ready + "}", "quiet status: {" + ready + "}"},
	"subscriptions": {
		`archive spec: {channel: ` + imc + `, subscriber: {ref: {apiVersion: rabbitmq.com/v1alpha1, kind: SuperStream, name: all}}}, status: {backlog: 7, ` + ready + `}`,
		`bill spec: {channel: ` + imc + `, subscriber: {ref: {apiVersion: v1, kind: Service, name: billing}},
			reply: {uri: "http://orders-kn-channel.shop.svc.cluster.local"}, delivery: {deadLetterSink: {uri: "https://example.com/token"}}},
			status: {conditions: [{type: Ready, status: "False", reason: SubscriberResolveFailed}]}`,
	},
	"superstreams":         {"all status: {partitions: [a, b], " + ready + "}"},
	"superstreamconsumers": {"reader spec: {superStreamReference: {name: all}}, status: {partitions: [{lag: 1}, {lag: 2}], " + ready + "}"},
}

func TestStatusShowsTheTreeAndTheRootCause(t *testing.T) {
	out, remarks, code := shop.run(t, NewStatusCommand())
	assert.Equal(t, `inmemorychannel/orders                  Ready
├─ subscription/archive                 Ready      backlog 7
│  └─ superstream/all                   Ready      2 partitions
│     └─ superstreamconsumer/reader     Ready      lag 3
└─ subscription/bill                    NotReady   because of service/billing
   ├─ service/billing                   Missing
   ├─ reply: inmemorychannel/orders     Ready      shown elsewhere
   └─ dead letter: https://example.com  Unchecked
inmemorychannel/quiet                   Ready

Warnings:
  inmemorychannel/orders: its events can come back to it through subscription/bill

Problem 1 of 1: service/billing (NotFound)
  Cause:    it does not exist
  Fix:      create it, or correct spec.subscriber of subscription/bill
  Affects:  subscription/bill
`, out)
	assert.Empty(t, remarks)
	assert.Equal(t, 1, code)
}

func TestTheExitCodeSaysWhetherAllIsKnownToBeReady(t *testing.T) {
	for name, c := range map[string]struct {
		lists      lists
		args, says string
		code       int
	}{
		"a healthy part of a broken whole": {shop, "channel/quiet", "inmemorychannel/quiet", 0},
		"as JSON":                          {shop, "-ojson", `"backlog": 7`, 1},
		"all namespaces":                   {shop, "-A", "Namespace shop\n", 1},
		"an empty namespace":               {lists{"channels": nil}, "", "Nothing found in namespace shop", 0},
		"a kind that may not be listed":    {lists{"sensors": {"forbidden"}}, "", "you may not list sensors.argoproj.io", 2},
		"no operator":                      {lists{}, "", "none of Millrace's CRDs", 2},
		"an unknown object":                {shop, "sub/absent", "no flow in namespace shop has subscription/absent", 2},
		"an unknown format":                {shop, "-owide", "json or yaml", 2},
	} {
		t.Run(name, func(t *testing.T) {
			out, remarks, code := c.lists.run(t, NewStatusCommand(), strings.Fields(c.args)...)
			assert.Contains(t, out+remarks, c.says)
			assert.Equal(t, c.code, code)
		})
	}
}

func TestGraphHasEveryNodeAndEdge(t *testing.T) {
	out, _, code := shop.run(t, NewGraphCommand())
	require.Zero(t, code)
	for _, line := range []string{`n2["subscription/archive<br/>backlog 7"]:::ready`, `n6["service/billing<br/>Missing, NotFound"]:::missing`, "n0 --> n3", "n3 -->|reply| n0"} {
		assert.Contains(t, out, "\n  "+line+"\n")
	}
	assert.Equal(t, 7, strings.Count(out, "-->"))
}

func TestNamesStayText(t *testing.T) {
	odd := lists{"sensors": {`s spec: {triggers: [{template: {name: "a\"]\nclick n0 <b>%%{x}#1;\e[2J\u009b\u202e` + "`" + `", log: {}}}]},
		status: {conditions: [{type: Ready, status: "False", reason: Odd, message: "one\r\n\e[2J"}]}`}}
	text, _, _ := odd.run(t, NewStatusCommand())
	assert.Contains(t, text, `trigger/s/a"]\nclick n0 <b>%%{x}#1;\x1b[2J\u009b\u202e`)
	assert.Contains(t, text, `one\r\n\x1b[2J`)
	graph, _, _ := odd.run(t, NewGraphCommand())
	require.Contains(t, graph, "click")
	for line := range strings.Lines(graph) {
		assert.Regexp(t, `^(flowchart LR|  n\d\["([\w /.,-]|#\d+;|<br/>)+"\]:::\w+|  n\d [-.]+>(\|bus\|)? n\d|  classDef .*)\n$`, line)
	}
}
