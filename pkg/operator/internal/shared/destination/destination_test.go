package destination

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	dynamicfake "k8s.io/client-go/dynamic/fake"
	clienttesting "k8s.io/client-go/testing"
	"k8s.io/client-go/util/cert"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/ducks"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

func newResolver(f *Fake) Resolver {
	f.InstallCRDs()
	f.CRDs()
	f.Services()
	f.Settle()
	return Resolver{Cluster: f.Cluster, Kinds: ducks.NewReader(f.T.Context(), f.Cluster)}
}

// resolveOnceLoaded returns the URL or the error, once the kind has loaded.
func resolveOnceLoaded(t *testing.T, r Resolver, d *duckv1.Destination) (result string) {
	t.Helper()
	watch.Until(t.Context(), func(ctx context.Context) bool {
		address, err := r.Resolve(ctx, d, "ns")
		if result = address.URL; err != nil {
			result = "error: " + err.Error()
		}
		return !errors.Is(err, watch.ErrLoading)
	})
	return result
}

func TestAServiceIsReachedOnThePortThatItsAuthorMeans(t *testing.T) {
	certificate, _, err := cert.GenerateSelfSignedCertKey("test", nil, nil)
	require.NoError(t, err)
	const host = "s.ns.svc.cluster.local"
	Test(t, func(t *testing.T, f *Fake) {
		r, services := newResolver(f), f.Kube.CoreV1().Services("ns")
		for _, tc := range []struct{ spec, caCerts, want string }{
			{`ports: [{port: 8080}]`, "", "http://" + host + ":8080"},
			{`ports: [{port: 8080, name: http}, {port: 80, name: b}]`, "", "http://" + host},
			{`ports: [{port: 9090, name: metrics}, {port: 8080, name: http}]`, "", "http://" + host + ":8080"},
			{`ports: [{port: 80, protocol: UDP}, {port: 81}]`, "", "http://" + host + ":81"},
			{`{type: ExternalName, externalName: example.com}`, "", "http://" + host},
			{`{clusterIP: None, ports: [{port: 80, targetPort: 8080}]}`, "", "http://" + host + ":8080"},
			{`ports: [{port: 80}, {port: 443}]`, string(certificate), "https://" + host},
			{`{clusterIP: None, ports: [{port: 80, targetPort: http}]}`, "", "error: Service ns/s: it is headless and its targetPort is a name; make that a number, or use uri"},
			{`ports: [{port: 1}, {port: 2}]`, "", "error: Service ns/s: it has no TCP port 80 and no single other; name one of them http, or use uri"},
		} {
			Create(t, services, Parse[corev1.Service](t, "metadata: {name: s}\nspec:\n  "+tc.spec))
			f.Settle()
			assert.Equal(t, tc.want, resolveOnceLoaded(t, r, &duckv1.Destination{Ref: &duckv1.Reference{APIVersion: "v1", Kind: "Service", Name: "s"}, CACerts: tc.caCerts}))
			Delete(t, services, "s")
		}
	})
}

func TestAnyAddressableIsResolvedByItsStatus(t *testing.T) {
	Test(t, func(t *testing.T, f *Fake) {
		r := newResolver(f)
		for name, rest := range map[string]string{
			"single":  `spec: {delivery: by pigeon}, status: {address: {url: "http://single/a/b?q=1"}}`,
			"several": `status: {address: {url: "http://plain"}, addresses: [{name: https, url: "https://first"}, {name: http, url: "http://second"}]}`,
			"pending": `status: {}`,
		} {
			Create(t, f.Foreign("widgets", "other"),
				Parse[unstructured.Unstructured](t, `{apiVersion: example.com/v1, kind: Widget, metadata: {name: `+name+`}, `+rest+`}`))
		}
		const widget = `ref: {apiVersion: example.com/v1, kind: Widget, namespace: other, `
		for destination, want := range map[string]string{
			`uri: "http://as.written/x"`:                  "http://as.written/x",
			`uri: /relative`:                              "error: not a URL with a scheme and a host",
			`uri: "http://sink", CACerts: nonsense`:       "error: CACerts: not valid PEM",
			widget + `name: single}`:                      "http://single/a/b?q=1",
			widget + `name: single}, uri: /x`:             "http://single/x",
			widget + `name: single}, uri: c`:              "http://single/a/c",
			widget + `name: single}, uri: "//elsewhere/"`: "error: beside ref, uri must be relative",
			widget + `name: several}`:                     "https://first",
			widget + `name: several, address: http}`:      "http://second",
			widget + `name: several, address: ftp}`:       `error: Widget other/several: it has no address named "ftp"`,
			widget + `name: pending}`:                     "error: Widget other/pending: it has no status.address.url yet",
			widget + `name: absent}`:                      "error: Widget other/absent: it does not exist",

			`ref: {group: example.com, kind: Widget, namespace: other, name: single}`: "http://single/a/b?q=1",
			`ref: {apiVersion: v1, kind: Secret, name: s}`:                            "error: Secret ns/s: no CRD defines the kind Secret",
		} {
			got := resolveOnceLoaded(t, r, Parse[duckv1.Destination](t, "{"+destination+"}"))
			if want[0] == 'e' {
				got = got[:min(len(got), len(want))]
			}
			assert.Equal(t, want, got, destination)
		}
	})
}

func TestAKindThatMayNotBeReadSaysWhatToGrantAndIsPickedUpOnceItIs(t *testing.T) {
	Test(t, func(t *testing.T, f *Fake) {
		r, granted := newResolver(f), time.Now().Add(time.Minute)
		f.Dynamic.(*dynamicfake.FakeDynamicClient).PrependReactor("list", "widgets", func(clienttesting.Action) (bool, runtime.Object, error) {
			return time.Now().Before(granted), nil, apierrors.NewForbidden(ForeignVersion.WithResource("widgets").GroupResource(), "", errors.New("no"))
		})
		Create(t, f.Foreign("widgets", "ns"), Parse[unstructured.Unstructured](t,
			`{apiVersion: example.com/v1, kind: Widget, metadata: {name: w}, status: {address: {url: "http://w"}}}`))
		d := Parse[duckv1.Destination](t, `ref: {apiVersion: example.com/v1, kind: Widget, name: w}`)
		assert.Contains(t, resolveOnceLoaded(t, r, d), "may not list and watch widgets.example.com; grant that in a ClusterRole labelled duck.knative.dev/addressable=true")

		ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
		defer cancel()
		assert.True(t, watch.Until(ctx, func(ctx context.Context) bool {
			_, err := r.Resolve(ctx, d, "ns")
			return err == nil
		}))
	})
}
