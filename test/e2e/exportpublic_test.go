//go:build e2e

package e2e

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	networking "github.com/millrace-dev/millrace/pkg/apis/networking/v1alpha1"
)

// publicExport is some published files that belong together, and what they should come to.
type publicExport struct {
	files, export string
	// service is supplied when the files lack theirs, and an export of it when export is empty.
	service string
	// groups are "port protocol version health-check-path", where a disabled check has "off".
	groups []string
}

var publicExports = []publicExport{
	{"examples/inventory-ver2*", "inventory-ver2", "", []string{"80 HTTP HTTP1 /"}},
	{"examples/service-1*", "service-1", "", []string{"80 HTTP HTTP1 /"}},
	{"examples/service-2*", "service-2", "", []string{"80 HTTP HTTP1 /"}},
	{"examples/tls-rate2*", "tls-rate2", "", []string{"443 TCP off"}},
	{"examples/multi-protocol*", "multi-protocol-service", "multi-protocol-service", []string{"443 TCP off", "80 HTTP HTTP1 /", "8081 HTTP GRPC off"}},
	{"docs/service-export-https-override*", "secure-service", "secure-service", []string{"443 HTTPS HTTP2 /health"}},
	{"docs/service-export-port-annotation*", "service-1", "service-1", []string{"80 HTTP HTTP1 /"}},
	{"docs/service-export-service-name*", "checkout-cluster1", "checkout", []string{"80 HTTP HTTP1 /"}},
	{"docs/service-export-two-ports*", "service-1", "service-1", []string{"80 HTTP HTTP1 /", "8081 HTTP GRPC off"}},
	{"docs/service-export-with-policy*", "inventory-service", "inventory-service", []string{"8080 HTTP HTTP2 /health"}},
	{"docs/target-group-policy-https-override*", "my-service", "my-service", []string{"80 HTTPS HTTP2 /health"}},
	{"docs/target-group-policy-on-export*", "", "inventory-service", []string{"80 HTTP HTTP2 /health"}},
	{"docs/target-group-policy-on-service*", "", "my-parking-service", []string{"80 HTTP HTTP1 /healthcheck"}},
	{"workshop/target-group-policy.yaml", "", "checkout", []string{"80 HTTP HTTP1 /health"}},
	{"workshop/target-group-policy-v2.yaml", "", "checkout", []string{"80 HTTP HTTP1 /health"}},
}

// The files are unchanged, but for their namespace and for images, which this cluster cannot pull.
var publicNamespace, publicImage = regexp.MustCompile(`(?m)^  namespace: .*$`), regexp.MustCompile(`image: .*`)

func testPublicExports(t *testing.T, c cloud) {
	directory := os.Getenv("MILLRACE_PUBLIC_MANIFESTS")
	if directory == "" {
		t.Skip("MILLRACE_PUBLIC_MANIFESTS is not set")
	}
	find := func(pattern string) []string {
		files, err := filepath.Glob(filepath.Join(directory, "lattice", pattern))
		require.NoError(t, err)
		require.NotEmpty(t, files, pattern)
		return files
	}
	var applied []string
	var spaces []space
	for _, public := range publicExports {
		spaces, applied = append(spaces, public.apply(t, find(public.files))), append(applied, find(public.files)...)
	}
	assert.ElementsMatch(t, find("*/*.yaml"), applied)
	for i, public := range publicExports {
		public.await(spaces[i], c)
	}
}

func (p publicExport) apply(t *testing.T, files []string) space {
	s := newSpace(t)
	var manifests []string
	for _, file := range files {
		text, err := os.ReadFile(file)
		require.NoError(t, err)
		manifests = append(manifests, publicImage.ReplaceAllString(publicNamespace.ReplaceAllString(string(text), ""), "image: localhost/pause:1"))
	}
	if p.service == "" {
		s.kubectl("label", "--overwrite", "namespace", s.name, "pod-security.kubernetes.io/enforce=baseline")
	} else {
		manifests = append(manifests, fmt.Sprintf(`{apiVersion: v1, kind: Service, metadata: {name: %s}, spec: {selector: {app: none}, ports: [
			{name: a, port: 80}, {name: b, port: 443}, {name: c, port: 8080}, {name: d, port: 8081}, {name: e, port: 9200}]}}`, p.service))
	}
	if p.export == "" {
		manifests = append(manifests, exportOf(p.service, p.service))
	}
	s.apply("%s", strings.Join(manifests, "\n---\n"))

	// Most pages leave the annotation out. Such an export is told so, and is served once it has it.
	if object := "serviceexport/" + p.export; p.export != "" && !strings.Contains(manifests[0]+manifests[1], networking.FederationAnnotation) {
		eventually(t, "an event that names the annotation", func() bool {
			return strings.Contains(s.field("events", ".items[*].message"), networking.FederationAnnotation)
		})
		assert.Empty(t, s.field(object, ".metadata.finalizers"))
		s.kubectl("annotate", object, networking.FederationAnnotation+"="+networking.FederationLattice)
	}
	return s
}

func (p publicExport) await(s space, c cloud) {
	export := cmp.Or(p.export, p.service)
	eventually(s.t, fmt.Sprint(p.files, " to give ", p.groups), func() bool {
		var got []string
		for _, g := range c.groups(s, export) {
			got = append(got, shapeOf(g)+" "+map[bool]string{true: g.HealthCheck.Path, false: "off"}[g.HealthCheck.Enabled])
		}
		slices.Sort(got)
		return slices.Equal(p.groups, got)
	})
	s.awaitReady("serviceexport/" + export)
	for _, policy := range strings.Fields(s.field("tgp", ".items[*].metadata.name")) {
		s.awaitCondition("tgp/"+policy, "Accepted", "True")
	}
	if len(p.groups) > 1 {
		s.awaitCondition("serviceexport/"+export, "Conflict", "True AmbiguousImport")
	}
	if p.service == "" {
		c.awaitTargets(s, c.imported(s, export), "app="+export, s.field("service/"+export, ".spec.ports[0].targetPort"), 2)
	}
}
