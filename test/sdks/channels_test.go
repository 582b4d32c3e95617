package sdks

import (
	"bufio"
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/cmd/millrace"
)

// path is a way from a channel to a receiver. In its subscription, RECEIVER stands for the receiver's URL.
type path struct{ name, annotations, subscription string }

func paths(t *testing.T) []path {
	echo := serve(t, func(w http.ResponseWriter, request *http.Request) {
		body, _ := io.ReadAll(request.Body)
		maps.Copy(w.Header(), request.Header)
		_, _ = w.Write(body)
	})
	refuser := serve(t, func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadRequest) })
	const direct = "subscriber: {uri: RECEIVER}"
	return []path{
		{"sync", "", direct},
		{"async", `messaging.knative.dev/async-handler: "true"`, direct},
		{"durable", "millrace.dev/event-bus: default", direct},
		{"json", "millrace.dev/event-bus: default", direct + ", delivery: {format: json}"},
		{"reply", "", "subscriber: {uri: " + echo + "}, reply: {uri: RECEIVER}"},
		{"dead-letter", "", "subscriber: {uri: " + refuser + "}, delivery: {deadLetterSink: {uri: RECEIVER}}"},
	}
}

func (p path) manifests(receivers []*peer) string {
	const version = "apiVersion: messaging.knative.dev/v1"
	var text strings.Builder
	fmt.Fprintf(&text, "---\n{%s, kind: InMemoryChannel, metadata: {name: %s, annotations: {%s}}}\n", version, p.name, p.annotations)
	for _, receiver := range receivers {
		fmt.Fprintf(&text, "---\n{%[1]s, kind: Subscription, metadata: {name: %[2]s-%[3]s}, spec: {channel: {%[1]s, kind: InMemoryChannel, name: %[2]s}, %[4]s}}\n",
			version, p.name, receiver.name, strings.ReplaceAll(p.subscription, "RECEIVER", receiver.url))
	}
	return text.String()
}

// runLocal runs `millrace local` until the test ends, and returns the channels' addresses by name.
func runLocal(t *testing.T, manifests string) map[string]string {
	messages, writer := io.Pipe()
	cmd := millrace.NewCommand()
	cmd.SetArgs([]string{"local", "--port=0", "-f", "-"})
	cmd.SetIn(strings.NewReader(manifests))
	cmd.SetErr(writer)
	ctx, stop := context.WithCancel(context.WithoutCancel(t.Context()))
	var running sync.WaitGroup
	running.Go(func() {
		defer writer.Close()
		assert.NoError(t, cmd.ExecuteContext(ctx))
	})
	t.Cleanup(func() {
		stop()
		running.Wait()
	})

	addresses, listed := map[string]string{}, regexp.MustCompile(`inmemorychannel/(\S+) +POST (\S+)`)
	lines := bufio.NewScanner(messages)
	for lines.Scan() && !strings.Contains(lines.Text(), "Ready in") {
		if found := listed.FindStringSubmatch(lines.Text()); found != nil {
			addresses[found[1]] = found[2]
		}
	}
	running.Go(func() {
		for lines.Scan() {
			t.Log(lines.Text())
		}
	})
	return addresses
}

// isAmbiguous reports whether a header could be one SDK's encoding of a value, or another SDK's value as it stands.
func isAmbiguous(sender *peer, r rule) bool {
	return r.text == "a%20b" || sender.name == "python" && r.writtenBy(sender) != r.text
}

// expected returns the value that a receiver must read.
func expected(t *testing.T, sender, receiver *peer, r rule, structured bool, on path) any {
	header := r.writtenBy(sender)
	switch {
	case structured:
		return r.text
	case isAmbiguous(sender, r) && on.name == "json":
		decoded, err := url.PathUnescape(header)
		require.NoError(t, err)
		return decoded
	case isAmbiguous(sender, r):
		return receiver.readFrom(t, header)
	}
	// HTTP itself drops the spaces around a header's value.
	return strings.TrimSpace(r.text)
}

func TestAttributesArriveAsSentBetweenAnyTwoSDKs(t *testing.T) {
	peers, paths := startPeers(t), paths(t)
	var manifests strings.Builder
	for _, on := range paths {
		manifests.WriteString(on.manifests(peers))
	}
	addresses := runLocal(t, manifests.String())
	require.Len(t, addresses, len(paths))

	check := func(sender *peer, r rule, structured bool, on path) {
		id := rand.Text()
		what := fmt.Sprintf("%q from %s, structured %t, by %s", r.text, sender.name, structured, on.name)
		require.NoError(t, sender.send(t, addresses[on.name], structured, attributes(id, r.text)), what)
		for _, receiver := range peers {
			got, want := receiver.await(t, id), expected(t, sender, receiver, r, structured, on)
			assert.Equal(t, []any{want, want}, []any{got.Attributes["subject"], got.Attributes["note"]}, "%s to %s", what, receiver.name)
			assert.JSONEq(t, data, string(got.Data), "%s to %s", what, receiver.name)
		}
	}
	for _, on := range paths {
		for _, sender := range peers {
			for _, r := range rules {
				check(sender, r, true, on)
				if r.writtenBy(sender) != refused {
					check(sender, r, false, on)
				}
			}
		}
	}
}
