// Package exportspec turns a ServiceExport, and what it refers to, into the target groups that it wants.
// Nothing in it reads a cluster, AWS or a clock.
package exportspec

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	networkingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/networking/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
)

// maxPorts bounds the groups of one export. An import can tell none of them apart.
const maxPorts = 100

// NotServed says why an export without the federation annotation gets no groups.
const NotServed = "the export is not served until it has the annotation " +
	networkingv1alpha1.FederationAnnotation + ": " + networkingv1alpha1.FederationLattice

// IsServed reports whether an export asks for VPC Lattice, and is not being deleted.
func IsServed(export *networkingv1alpha1.ServiceExport) bool {
	return export.DeletionTimestamp == nil && isFederated(export)
}

func isFederated(export *networkingv1alpha1.ServiceExport) bool {
	return export.Annotations[networkingv1alpha1.FederationAnnotation] == networkingv1alpha1.FederationLattice
}

// ServiceName returns the name of the Service that is exported.
func ServiceName(export *networkingv1alpha1.ServiceExport) string {
	return cmp.Or(strings.TrimSpace(export.Annotations[networkingv1alpha1.ServiceNameAnnotation]), export.Name)
}

// CanNameService reports whether a Service can have that name. An export's own, for one, may hold dots.
func CanNameService(export *networkingv1alpha1.ServiceExport) bool {
	return len(validation.IsDNS1123Label(ServiceName(export))) == 0
}

// CheckExport finds what is wrong with an export by itself, whatever else the cluster holds.
func CheckExport(export *networkingv1alpha1.ServiceExport) *check.Findings {
	findings := &check.Findings{}
	if !isFederated(export) {
		findings.At("metadata.annotations").Invalid(NotServed)
	}
	if name := ServiceName(export); name != "" && !CanNameService(export) {
		annotation(findings, networkingv1alpha1.ServiceNameAnnotation).Invalid("no Service can be named %q; set this to the Service's name", name)
	}
	if len(readRoutes(export, findings)) > 1 {
		findings.At("spec.exportedPorts").Warn(AmbiguousPorts)
	}
	readTags(export, findings)
	return findings
}

// AmbiguousPorts says why an export should have one group.
const AmbiguousPorts = "an import takes whichever of this export's groups it finds first, whatever the port. " +
	"Make one export for each port, and name the Service in the annotation " + networkingv1alpha1.ServiceNameAnnotation

func annotation(findings *check.Findings, key string) check.At {
	return findings.At("metadata.annotations[" + key + "]")
}

// route is a group as the export alone describes it.
type route struct {
	networkingv1alpha1.ExportedPort

	// servicePorts feed the group. None means all.
	servicePorts []int32
	at           check.At
}

func readRoutes(export *networkingv1alpha1.ServiceExport, findings *check.Findings) []route {
	list, listAt := strings.TrimSpace(export.Annotations[networkingv1alpha1.PortAnnotation]), annotation(findings, networkingv1alpha1.PortAnnotation)
	entries, entriesAt := export.Spec.ExportedPorts, findings.At("spec.exportedPorts")
	switch {
	case len(entries) == 0:
		only := networkingv1alpha1.ExportedPort{Port: 80, RouteType: networkingv1alpha1.RouteHTTP}
		return []route{{ExportedPort: only, servicePorts: readPortList(list, listAt), at: listAt}}
	case len(entries) > maxPorts:
		entriesAt.Invalid("has %d entries; it may have %d", len(entries), maxPorts)
		return nil
	case list != "":
		listAt.Warn("has no effect beside spec.exportedPorts; remove it")
	}

	var routes []route
	for i, entry := range entries {
		at := entriesAt.Index(i)
		checkRange(at.Field("port"), new(int64(entry.Port)), 1, math.MaxUint16)
		at.Require("routeType", entry.RouteType != "")
		at.Field("routeType").OneOf(string(entry.RouteType), "HTTP", "GRPC", "TLS")
		if slices.Contains(entries[:i], entry) {
			at.Warn("repeats an earlier entry; remove it")
			continue
		}
		routes = append(routes, route{ExportedPort: entry, servicePorts: []int32{entry.Port}, at: at.Field("port")})
	}
	return routes
}

func readPortList(list string, at check.At) (ports []int32) {
	if list == "" {
		return nil
	}
	for item := range strings.SplitSeq(list, ",") {
		port, err := strconv.ParseUint(strings.TrimSpace(item), 10, 16)
		if err != nil || port == 0 {
			at.Invalid("has %.40q; it must list numbers of the Service's ports, such as \"80,8080\"", item)
			continue
		}
		ports = append(ports, int32(port))
	}
	slices.Sort(ports)
	return slices.Compact(ports)
}

func checkRange(at check.At, value *int64, least, most int64) {
	if value != nil && (*value < least || *value > most) {
		at.Invalid("is %d; it must be from %d to %d", *value, least, most)
	}
}
