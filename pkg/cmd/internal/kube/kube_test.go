package kube

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

var accepted = Kinds{kinds.InMemoryChannel, kinds.EventSource}

func TestAnObjectIsNamedAsInKubectl(t *testing.T) {
	for _, args := range []string{"es/a.b", "es a.b", "EventSource/a.b", "eventsources.argoproj.io/a.b", "eventsource.v1alpha1.argoproj.io a.b"} {
		target, err := accepted.Parse(strings.Fields(args))
		require.NoError(t, err, args)
		assert.Equal(t, "eventsource/a.b", target.String())
	}
	for _, args := range []string{"", "a", "es/", "/a", "es/a es/b", "pod/a", "eventsources.example.com/a"} {
		_, err := accepted.Parse(strings.Fields(args))
		assert.ErrorContains(t, err, "as inmemorychannel/NAME or eventsource/NAME", args)
	}
}

func TestCompletionListsKindsAndObjects(t *testing.T) {
	t.Setenv("KUBECONFIG", os.DevNull)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/apis/argoproj.io/v1alpha1/namespaces/shop/eventsources" && r.URL.Path != "/api/v1/namespaces" {
			w.WriteHeader(http.StatusForbidden)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_, _ = io.WriteString(w, `{"apiVersion": "meta.k8s.io/v1", "kind": "PartialObjectMetadataList", "items": [{"metadata": {"name": "hook"}}, {"metadata": {"name": "cron"}}]}`)
	}))
	defer server.Close()
	for typed, want := range map[string]string{
		"": "dispatcher inmemorychannel/ eventsource/ :6", "d": "dispatcher :4", "es/": "es/hook es/cron :4", "es h": "hook :4",
		"imc/": ":4", "es/hook ": ":4", "--namespace c": "cron :4",
	} {
		cmd := &cobra.Command{Use: "tail", Run: func(*cobra.Command, []string) {}}
		cmd.ValidArgsFunction = AddFlags(cmd).Complete(accepted, "dispatcher")
		var out strings.Builder
		cmd.SetOut(&out)
		cmd.SetErr(io.Discard)
		cmd.SetArgs(append([]string{cobra.ShellCompRequestCmd, "--server", server.URL, "-n", "shop"}, strings.Split(typed, " ")...))
		require.NoError(t, cmd.Execute())
		assert.Equal(t, want, strings.Join(strings.Fields(out.String()), " "), typed)
	}
}
