//go:build e2e

package e2e

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/millrace-dev/millrace/test/manual"
)

func TestExamples(t *testing.T) {
	files, err := filepath.Glob("../../examples/*.yaml")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	s := newSpace(t)
	restoreConfigAfter(t)
	for _, file := range files {
		s.kubectl("apply", "--server-side", "--force-conflicts", "-f", file)
	}
	s.kubectl("rollout", "status", "deployment/display")
	s.kubectl("wait", "--for=condition=Ready", "--timeout=100s", "--all", "subscriptions,channels,inmemorychannels")
	displayed := func(id string) (line string) {
		eventually(t, "the event "+id, func() bool {
			for line = range strings.Lines(s.kubectl("logs", "deployment/display")) {
				if strings.Contains(line, `"id":"`+id+`"`) {
					return true
				}
			}
			return false
		})
		return line
	}

	require.Equal(t, accepted, send(t, s.address("imc/orders"), "order"))
	assert.Contains(t, displayed("order"), `"data":"hello"`)
	require.Equal(t, accepted, send(t, s.address("channel/payments"), "payment"))
	assert.Contains(t, displayed("payment"), `"knativeerrordest":"http://nowhere.default.svc.cluster.local"`)
	require.Equal(t, accepted, send(t, s.address("imc/clicks"), "click"))
	displayed("click")
	require.Equal(t, accepted, send(t, s.address("imc/invoices"), "invoice"))
	displayed("invoice")
	s.awaitReady("trigger/orders", "trigger/large-refunds")
	refund := newEvent(t.Context(), s.address("broker/shop"), "refund", strings.NewReader("hello"))
	refund.Header.Set("Ce-Type", "com.example.refund.full")
	refund.Header.Set("Ce-Amount", "250")
	require.Equal(t, accepted, post(newClient(t), refund))
	displayed("refund")

	hook := strings.Replace(s.hookURL("webhook"), "/hook", "/orders", 1)
	s.awaitCurrent("sensor/orders")
	assert.Equal(t, ok, postJSON(t, newClient(t), hook, `{"message": "a large order", "total": 25, "customer": "ada"}`))
	eventually(t, "the Sensor to log it", func() bool { return strings.Contains(s.kubectl("logs", "-l", "sensor-name=orders"), "a large order") })
	eventually(t, "the display to get it", func() bool { return strings.Contains(s.kubectl("logs", "deployment/display"), `"partitionkey":"ada"`) })

	awaitDispatcher(t, 2)
	assert.True(t, systemSpace(t).exists("pdb/imc-dispatcher"))
}

func TestTheAPIServerAcceptsEveryManifestOfTheManual(t *testing.T) {
	t.Parallel()
	for _, manifest := range slices.Concat(manual.Examples(t), manual.Manifests(t)) {
		// Without -n, which kubectl refuses for an object that names another namespace.
		out, err := try(manifest.Text, "kubectl", "apply", "--server-side", "--force-conflicts", "--dry-run=server", "-f-")
		assert.NoError(t, err, "%s\n%s", manifest.Place, out)
	}
}

// The public files are Knative's own, unchanged. Their SOURCES.md says which must be refused.
func TestPublicManifestsAreAcceptedOrRefusedAsUpstream(t *testing.T) {
	directory := os.Getenv("MILLRACE_PUBLIC_MANIFESTS")
	if directory == "" {
		t.Skip("MILLRACE_PUBLIC_MANIFESTS is not set")
	}
	sources, err := os.ReadFile(filepath.Join(directory, "knative", "SOURCES.md"))
	require.NoError(t, err)
	files, err := filepath.Glob(filepath.Join(directory, "knative", "*.yaml"))
	require.NoError(t, err)
	require.NotEmpty(t, files)

	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			_, row, listed := strings.Cut(string(sources), "`"+filepath.Base(file)+"`")
			require.True(t, listed)
			row, _, _ = strings.Cut(row, "\n")
			s := newSpace(t)
			objects := messagingObjects(t, file)
			require.NotEmpty(t, objects)

			for _, object := range objects {
				object.SetNamespace(s.name)
				manifest, err := object.MarshalJSON()
				require.NoError(t, err)
				out, err := s.try(string(manifest), "apply", "-f-")
				if strings.Contains(row, "must refuse") {
					require.Error(t, err)
					assert.Contains(t, out, "spec.channel: Required value")
					return
				}
				require.NoError(t, err, out)
			}
			for _, object := range objects {
				name := strings.ToLower(object.GetKind()) + "/" + object.GetName()
				if object.GetKind() != "Subscription" {
					s.awaitReady(name)
					if len(objects) == 1 { // Otherwise the event would go to a host of the file's own.
						assert.Equal(t, accepted, send(t, s.address(name), "1"))
					}
					continue
				}
				// What the others refer to is not part of the files, or not of our kinds.
				eventually(t, name+" to be Ready or to name what it lacks", func() bool {
					ready := s.condition(name, "Ready")
					return strings.HasPrefix(ready, "True") || strings.Contains(ready, "does not exist") || strings.Contains(ready, "no CRD defines the kind")
				})
			}
		})
	}
}

func messagingObjects(t *testing.T, file string) []*unstructured.Unstructured {
	t.Helper()
	text, err := os.ReadFile(file)
	require.NoError(t, err)
	var objects []*unstructured.Unstructured
	for decoder := yaml.NewYAMLToJSONDecoder(bytes.NewReader(text)); ; {
		object := &unstructured.Unstructured{}
		err := decoder.Decode(&object.Object)
		if errors.Is(err, io.EOF) {
			return objects
		}
		require.NoError(t, err)
		if object.GetAPIVersion() == "messaging.knative.dev/v1" {
			objects = append(objects, object)
		}
	}
}
