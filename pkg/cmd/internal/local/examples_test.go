package local

import (
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheExamplesCarryEvents(t *testing.T) {
	r := start(t, "", "-f", examples)
	for _, name := range []string{"inmemorychannel/orders", "inmemorychannel/invoices", "inmemorychannel/clicks", "channel/payments"} {
		require.Equal(t, http.StatusAccepted, r.send(name, filepath.Base(name)), name)
	}
	require.Equal(t, http.StatusOK, r.post("eventsource/webhook", `{"message": "small", "total": 1}`))
	require.Equal(t, http.StatusOK, r.post("eventsource/webhook", `{"message": "large", "total": 25}`))

	r.await(&r.events, `service/display  type=order source=/test id=orders \{"n":"orders"\}`)
	r.await(&r.events, `service/display .* id=invoices `)
	r.await(&r.events, `service/display  \{.*"id":"clicks"`)
	r.await(&r.events, `service/display .* id=payments knativeerrorcode=503 `)
	r.await(&r.events, `service/display  type=webhook .*"small"`)
	r.await(&r.events, `sensor/orders  trigger=log dependency=order .*"large"`)
	require.NoError(t, r.stop())

	assert.NotRegexp(t, `sensor/orders .*"small"`, r.events.String())
	summary, afterwards, _ := strings.Cut(r.messages.String(), "Ctrl-C stops.\n")
	assert.Regexp(t, `superstream/orders +needs a cluster`, summary)
	assert.Regexp(t, `serviceexport/checkout +needs a cluster`, summary)
	assert.Regexp(t, `^\S+ service/nowhere  is not mapped.*--service nowhere=URL.*\n(Finishing.*\n)?$`, afterwards, "all else is quiet")
}

func TestTheExampleOfMakeLocalShowsEventsByItself(t *testing.T) {
	r := start(t, "", "-f", examples+"local", "--service", "shop=print")
	require.Equal(t, http.StatusOK, r.post("eventsource/webhook", `{"total": 25}`))
	r.await(&r.events, `service/shop  type=webhook .*"total":25`)
	require.Equal(t, http.StatusAccepted, r.send("broker/default", "1"))
	r.await(&r.events, `service/shop  type=order `)
	r.await(&r.events, `service/shop  type=calendar source=clock`)
	assert.NotContains(t, r.messages.String(), "Left out")
}

func TestThePipelineRunsUpToItsStream(t *testing.T) {
	r := start(t, "", "-f", examples+"pipeline")
	assert.Regexp(t, `subscription/shop-to-orders .*SuperStream default/orders: it needs a cluster.*--service orders=print`, r.messages.String())
	require.NoError(t, r.stop())

	r = start(t, "", "-f", examples+"pipeline", "--service", "orders=print")
	require.Equal(t, http.StatusOK, r.post("eventsource/shop", `{"customer": "ada", "total": 2000}`))
	r.await(&r.events, `service/orders .* partitionkey=ada `)
	r.await(&r.events, `sensor/large-orders .*"total":2000`)
}

func publicManifests(t *testing.T) string {
	directory := os.Getenv("MILLRACE_PUBLIC_MANIFESTS")
	if directory == "" {
		t.Skip("MILLRACE_PUBLIC_MANIFESTS is not set")
	}
	return directory + "/"
}

func TestEachPublicManifestRunsOrSaysWhyNot(t *testing.T) {
	files, err := filepath.Glob(publicManifests(t) + "*/*.yaml")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	running := regexp.MustCompile(`^(imc-|channel-(no|with)|debug-|eventsource-(calendar|webhook)|sensor-log|broker-(and|config|kafka)|helloworld|parallel-|ping-binary)`)
	for _, file := range files {
		if strings.HasPrefix(filepath.Base(file), "eventbus-") {
			continue
		}
		t.Run(filepath.Base(file), func(t *testing.T) {
			r := launch(t, "", "-f", file)
			if err := r.stop(); err != nil {
				assert.NotRegexp(t, running, filepath.Base(file))
				require.ErrorContains(t, err, "nothing to run")
				assert.Contains(t, r.messages.String(), "Left out:")
			} else {
				assert.Contains(t, r.messages.String(), "Running:")
			}
		})
	}
}

func TestPublicManifestsCarryEvents(t *testing.T) {
	directory := publicManifests(t)
	const secret = "{apiVersion: v1, kind: Secret, metadata: {name: dev-services-secret}, stringData: {serviceToken: token}}"
	for _, bus := range []string{"jetstream", "jetstream-persistent", "jetstream-exotic", "nats-native"} {
		t.Run(bus, func(t *testing.T) {
			url, got := newSubscriber(t, accept)
			r := start(t, secret, "--service", "http-server="+url, "-f", directory+"argo/eventbus-"+bus+".yaml",
				"-f", directory+"argo/eventsource-webhook.yaml", "-f", directory+"argo/sensor-http.yaml")
			require.Equal(t, http.StatusOK, r.post("eventsource/webhook", `{"message": "hello"}`))
			r.await(got, `^/hello `)
		})
	}
	t.Run("knative", func(t *testing.T) {
		r := start(t, "", "-f", directory+"knative/debug-example-full.yaml")
		require.Equal(t, http.StatusAccepted, r.send("inmemorychannel/chan.knative-debug", "1"))
		r.await(&r.events, `service/svc.knative-debug .* id=1 `)
		assert.Regexp(t, `apiserversource/src.* needs a cluster`, r.messages.String())
	})
}
